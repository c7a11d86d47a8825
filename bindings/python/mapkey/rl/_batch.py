"""Many games, stepped together."""

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._arguments import Seed, natural, seed_of
from .._errors import Error
from ._task import Task, TaskOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack


class State(NamedTuple):
    """A row for each game. These arrays are read-only, and the next step overwrites them: copy what you keep."""

    observation: NDArray[np.float32]
    """[games, features]: what the seat that must act sees."""
    mask: NDArray[np.bool_]
    """[games, actions]: which actions are legal."""
    seat: NDArray[np.int64]
    """[games]: who must act."""
    reward: NDArray[np.float32]
    """[games, players]: where the step ended a game, 1 for its winner and equal parts of -1 for the others."""
    done: NDArray[np.bool_]
    """[games]: whether the step ended a game. The first three arrays then show the next."""
    truncated: NDArray[np.bool_]
    """[games]: whether that game was cut short at the limit of turns."""


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    view = array.view()
    view.flags.writeable = False
    return view


class Batch:
    """Games that restart as they end. What happens depends on the seed and the actions, and not on `threads`.

    board: any board, or a template to fill for each game. By default each game has a new balanced board.
    players, rules: as for `mapkey.Game`.
    opponents: a bot for every seat but 0, or a list with a bot or None for each seat. Who starts is then drawn.
    turns: a game is cut short after so many; 1,000 by default.
    offers: how many offers a learner may begin in a turn; 2 by default.
    """

    def __init__(self, games: int = 256, *, seed: Seed = None, threads: int = 1, **task: "Unpack[TaskOptions]") -> None:
        self._task, self._threads = Task(**task), natural("threads", threads)
        self.games, self.players, self.encoding = natural("games", games), self._task.players, self._task.encoding
        self._seed, self._resets = seed_of(seed), 0
        self._batch = self._deal()
        rows = [
            ((len(self.encoding.features),), np.float32),
            ((len(self.encoding.actions),), np.bool_),
            ((), np.int64),
            ((self.players,), np.float32),
            ((), np.bool_),
            ((), np.bool_),
        ]
        self._arrays: tuple[NDArray[Any], ...] = tuple(np.zeros((self.games, *row), kind) for row, kind in rows)
        self._state = State(*map(_read_only, self._arrays))
        self._batch.show(self._arrays)
        self._is_new = True

    def _deal(self) -> _native.Batch:
        return _native.Batch(self._task.native, self.games, self._seed, self._resets, self._threads)

    def reset(self, seed: Seed = None) -> State:
        """Begins new games. The same seed gives the same ones."""
        if seed is not None or not self._is_new:
            self._seed, self._resets = (self._seed, self._resets + 1) if seed is None else (seed_of(seed), 0)
            self._batch = self._deal()
            self._batch.show(self._arrays)
        self._is_new = False
        return self._state

    def step(self, actions: ArrayLike) -> State:
        """Takes an action in each game. If any is illegal, it raises `mapkey.Error`, and no game changes."""
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {numbers.dtype}")
        if numbers.shape != (self.games,):
            raise Error(f"actions must have the shape ({self.games},), not {numbers.shape}")
        self._batch.step(numbers.astype(np.int64, copy=False), self._arrays)
        self._is_new = False
        return self._state

    def svg(self, game: int = 0) -> str:
        """A picture of one of its games."""
        return self._batch.svg(natural("game", game))
