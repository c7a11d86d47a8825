"""One game, to step, copy, save and search."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any, cast

from . import _native
from ._arguments import File, Rules, Seed, Words, natural, options, read, rule_choice, seed_of
from ._board import Board, Source, Theme, checked_text, for_a_notebook, look, made
from ._native import Action


def _seat(seat: int | None) -> int | None:
    return None if seat is None else natural("a seat", seat)


class Game:
    """A game with all its secrets. Seats count from 0.

    With no board, or a template, the seed shuffles one. `rules` is the name of a rule set, a Path to a rule file, or
    a dict such as {"rules": "seafarers", "points": 12}.
    """

    __slots__ = ("_game",)

    def __init__(
        self, board: Source | None = None, *, players: int | None = None, rules: Rules = None, seed: Seed = None
    ) -> None:
        text = None if board is None else checked_text(board)
        self._game = _native.Game(text, options(**rule_choice(rules, players)), seed_of(seed))

    @staticmethod
    def load(save: str | File) -> Game:
        """Goes on from a save: its text, or its file. A save's text is JSON, so no name is taken for one."""
        is_file = isinstance(save, os.PathLike) or (isinstance(save, str) and "{" not in save)
        return wrapped(_native.Game.load(read(Path(save)) if is_file else cast(str, save)))

    def save(self, file: str | File | None = None) -> str:
        """Its save, which `mapkey play --load` and `mapkey render` read. With `file`, it is written there too."""
        text = self._game.save()
        if file is not None:
            Path(file).write_text(text, encoding="utf-8")
        return text

    @property
    def seat(self) -> int | None:
        """Who must act, or None at the end. Where several may, it is the first in the order of play."""
        return self._game.seat()

    @property
    def phase(self) -> str:
        """What the game waits for, such as "roll", "main", "discard" or "over"."""
        return self._game.phase()

    @property
    def turn(self) -> int:
        """The number of the turn. Set-up is 0."""
        return self._game.turn()

    @property
    def winner(self) -> int | None:
        """Who has won, if anybody has."""
        return self._game.winner()

    @property
    def points(self) -> list[int]:
        """Each seat's points, hidden ones too."""
        return self._game.points()

    @property
    def board(self) -> Board:
        """The board, with the tiles that have been found under fog."""
        return made(self._game.key())

    def legal_actions(self, seat: int | None = None) -> list[Action]:
        """Every legal move of the seat that must act, or of `seat`. Offers are legal too, but too many to list."""
        return self._game.legal_actions(_seat(seat))

    def step(self, action: Action, seat: int | None = None) -> None:
        """Makes a move. An illegal one raises `Error`, which says why, and changes nothing."""
        self._game.step(action, _seat(seat))

    def suggest(self, bot: str = "expert", seed: Seed = 0) -> Action:
        """What one of our bots would do now, knowing only what the seat that must act does."""
        return self._game.suggest(bot, seed_of(seed))

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """The position as `seat` sees it, or else as an onlooker does."""
        view: dict[str, Any] = json.loads(self._game.view(_seat(seat)))
        return view

    def copy(self) -> Game:
        """The same game, with the same dice to come."""
        return wrapped(self._game.copy())

    def resample(self, seat: int | None = None, seed: Seed = None) -> Game:
        """A game that `seat` could not tell from this one, for a search that doesn't cheat.

        The others' cards, the deck, the fog and the dice to come are drawn afresh, to fit what that seat has seen.
        It has no history, so it can't be saved or pickled.
        """
        return wrapped(self._game.resample(_seat(seat), seed_of(seed)))

    def svg(self, *, theme: Theme | None = None, title: str | None = None, overlay: Words = ()) -> str:
        """A picture of the position. The overlays "corners" and "edges" show the ids that moves use."""
        return self._game.svg(look(theme, title, overlay))

    def _repr_svg_(self) -> str:
        return for_a_notebook(self.svg())

    def __repr__(self) -> str:
        return f"<Game turn={self.turn} phase={self.phase!r} seat={self.seat} points={self.points}>"

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, _: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return Game.load, (self.save(),)


def wrapped(native: _native.Game) -> Game:
    game = Game.__new__(Game)
    game._game = native
    return game
