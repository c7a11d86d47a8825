"""Playtests many boards on a Dask cluster, and prints a row of CSV for each: dask_playtests.py BOARDS [SCHEDULER].

It needs `pip install dask distributed`, and mapkey on every worker. With no scheduler's address, the cluster is this
machine. A result depends only on its board and its seed, so the rows are those of one process.
"""

import csv
import sys

from distributed import Client

import mapkey

GAMES = 2_000


def row(board: mapkey.Board) -> dict[str, object]:
    # Dask has a thread for each core already.
    report = mapkey.simulate(board, games=GAMES, seed=1, casual=True, threads=1, progress=False)
    shares = {f"share_{seat}": won["share"] for seat, won in enumerate(report["seats"])}
    return {"mapkey": board.key, "mean_turns": report["mean_turns"], **shares}


def rows(boards: list[mapkey.Board], scheduler: str | None = None) -> list[dict[str, object]]:
    with Client(scheduler) if scheduler else Client(dashboard_address=None) as client:
        return list(client.gather(client.map(row, boards)))


if __name__ == "__main__":
    found = rows(mapkey.shuffles(int(sys.argv[1]), seed="study"), *sys.argv[2:3])
    writer = csv.DictWriter(sys.stdout, list(found[0]))
    writer.writeheader()
    writer.writerows(found)
