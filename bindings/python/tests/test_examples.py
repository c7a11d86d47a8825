from pathlib import Path

import mapkey


def test_dasks_rows_are_those_of_one_process(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "examples")
    import dask_playtests

    boards = mapkey.shuffles(4, seed=1)
    assert dask_playtests.rows(boards) == [dask_playtests.row(board) for board in boards]
