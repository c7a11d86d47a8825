"""Catan boards in the mapkey notation: read, lint, shuffle, draw and playtest them.

>>> import mapkey
>>> board = mapkey.shuffle(seed="friday", wants=["no red on ore"])
>>> mapkey.check(board)
[]

`mapkey.rl` has environments for learners.
"""

from ._board import Board, Tile
from ._errors import Error, Finding, MapkeyWarning
from ._game import Game
from ._lint import check, fix, score
from ._native import VERSION, Action
from ._playtests import advise, improve, review, simulate
from ._shuffle import new, shuffle, shuffles

__version__: str = VERSION
__all__ = [
    "Action",
    "Board",
    "Error",
    "Finding",
    "Game",
    "MapkeyWarning",
    "Tile",
    "advise",
    "check",
    "fix",
    "improve",
    "new",
    "review",
    "score",
    "shuffle",
    "shuffles",
    "simulate",
]
