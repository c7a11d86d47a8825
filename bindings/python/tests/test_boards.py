import doctest
import pickle
from pathlib import Path

import numpy as np
import pytest

import mapkey

DOCS = Path(__file__).parents[3] / "docs"


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, []),
        ({"wants": "no red on ore"}, ["--want", "no red on ore"]),
        ({"players": np.int64(6), "mode": "official"}, ["--players", 6, "--mode", "official"]),
        ({"players": 8, "corner_pips": (4, 12)}, ["--players", 8, "--corner-pips", "4..12"]),
        ({"board": "extension", "only": ["numbers"]}, ["extension", "--only", "numbers"]),
        ({"board": "base", "lock": [(2, 2)], "desert": "any"}, ["base", "--lock", "2:2"]),
        ({"ports": "tokens", "allow": {"rich-port"}}, ["--ports", "tokens", "--allow", "rich-port"]),
    ],
)
@pytest.mark.filterwarnings("ignore::mapkey.MapkeyWarning")
def test_a_seed_gives_the_commands_board(command, options, flags):
    keys = command("shuffle", "--seed", "friday", "--count", 3, *flags).splitlines()
    assert mapkey.shuffle(seed="friday", **options).key == keys[0]
    assert [board.key for board in mapkey.shuffles(3, seed="friday", **options)] == keys


def test_a_board_without_a_seed_says_which_it_had():
    board = mapkey.shuffle()
    assert mapkey.shuffle(seed=board.seed) == board == mapkey.shuffle(seed=int(board.seed))


def test_a_board_is_read_from_any_format_or_file(tmp_path):
    board, file = mapkey.Board("base"), tmp_path / "map.txt"
    file.write_text(f"# Zoë's\r\n{board}\r\n", encoding="utf-16")
    others = [board.convert("json"), board.convert("url"), board.key, file, pickle.loads(pickle.dumps(board))]
    assert {mapkey.Board(other) for other in others} == {board}
    assert "# Zoë's" in str(mapkey.shuffle(file, seed=1))


def test_tiles_and_pictures(command):
    board = mapkey.Board("base")
    first = next(tile for tile in board.tiles if tile.resource)
    assert (first.row, first.tile, first.key, first.resource, first.number, first.pips) == (2, 2, "M10", "ore", 10, 3)
    assert board.svg(theme="dark", overlay="pips") == command("render", "base", "--theme", "dark", "--overlay", "pips")
    assert board.png(200).startswith(b"\x89PNG") and board._repr_svg_().startswith('<svg width="480"')


def test_findings_and_scores_are_the_commands(command_json):
    found = mapkey.check("base", balance=True, wants=["no red on ore"])
    expected = command_json("check", "base", "--balance", "--want", "no red on ore")["diagnostics"]
    assert found and found == [mapkey.Finding(**fields) for fields in expected]
    assert mapkey.score("base") == command_json("score", "base") | {"source": "<key>"}
    assert mapkey.fix("m8 . f05 # kept") == "M8 . F5 # kept"


def test_a_bad_board_has_its_diagnostics_even_after_pickling():
    with pytest.raises(ValueError, match="line 1, column 4") as raised:
        mapkey.Board("F5.X5.M7")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.kind, [found.rule for found in error.diagnostics]) == ("bad-board", ["unknown-tile", "bad-number"])


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: mapkey.Board(5), TypeError, "not int"),
        (lambda: mapkey.Board("S." * (3 << 20)), mapkey.Error, "4 MiB"),
        (lambda: mapkey.Board(Path("gone.mapkey")), FileNotFoundError, "gone"),
        (lambda: mapkey.shuffle(want="no red on ore"), TypeError, "no option 'want'"),
        (lambda: mapkey.shuffle(wants="no red on oar"), mapkey.Error, "`oar` can't stand here"),
        (lambda: mapkey.shuffle(mode="offical"), mapkey.Error, "did you mean `official`"),
        (lambda: mapkey.shuffle(players=11), mapkey.Error, "10"),
        (lambda: mapkey.shuffle(seed=1.5), TypeError, "float"),
        (lambda: mapkey.shuffle("M6.F8"), mapkey.Error, "allow adjacent-reds"),
        (lambda: mapkey.shuffles(-1), mapkey.Error, "count"),
        (lambda: mapkey.Board("base").png(0), mapkey.Error, "wide"),
        (lambda: mapkey.score(mapkey.new()), mapkey.Error, "hole"),
    ],
)
def test_bad_input_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_what_is_dropped_or_lost_is_a_warning():
    with pytest.warns(mapkey.MapkeyWarning, match="dropped a rule"):
        mapkey.shuffle(symmetry="turn", seed=1)
    with pytest.warns(mapkey.MapkeyWarning, match="no ports"):
        mapkey.Board("base").convert("visualizer")


@pytest.mark.parametrize("page", ["python.md", "learning.md"])
def test_the_docs_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks, names = (DOCS / page).read_text(encoding="utf-8").split("```python\n")[1:], {}
    for block in blocks:
        exec(block.split("```")[0], names)
    assert len(blocks) > 1 and doctest.testmod(mapkey) == (0, 3)
