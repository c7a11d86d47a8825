"""What is to be learnt, and how it is spelt in numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._arguments import Rules, natural, options, rule_choice
from .._board import Source, checked_text
from .._errors import Error

Opponents = str | Sequence[str | None] | None


class TaskOptions(TypedDict, total=False):
    board: Source | None
    players: int | None
    rules: Rules
    opponents: Opponents
    turns: int
    offers: int


@dataclass(frozen=True, eq=False)
class Encoding:
    """What each index means. It follows from the outline and the rules; keep `version` beside a trained model."""

    version: int
    features: list[str] = field(repr=False)
    """The name of each number of an observation, such as "player[1].road[12]"."""
    bounds: NDArray[np.float32] = field(repr=False)
    """An upper bound on each. None is under 0."""
    actions: list[str] = field(repr=False)
    """The name of each action, such as "settlement[12]"."""


class Task:
    def __init__(
        self,
        *,
        board: Source | None = None,
        players: int | None = None,
        rules: Rules = None,
        opponents: Opponents = None,
        turns: int = 1000,
        offers: int = 2,
        **unknown: object,
    ) -> None:
        for name in unknown:
            hint = "pass it to reset()" if name == "seed" else f"a task has {', '.join(TaskOptions.__annotations__)}"
            raise TypeError(f"there is no option {name!r} here; {hint}")
        if callable(opponents):
            raise TypeError("opponents takes the names of our bots; to play a seat yourself, leave it a learner")
        if opponents and not isinstance(opponents, str) and None not in opponents:
            raise Error("opponents has an entry for every seat, with None for each learner's")
        bots = [None, opponents] if isinstance(opponents, str) else list(opponents or [])
        self.native = _native.Task(
            None if board is None else checked_text(board),
            options(**rule_choice(rules, players)),
            bots,
            bool(bots) and not isinstance(opponents, str),
            natural("turns", turns),
            natural("offers", offers),
        )
        self.players = self.native.players()
        self.learners = [seat for seat, bot in enumerate(bots or [None] * self.players) if bot is None]
        bounds = np.array(self.native.feature_bounds(), np.float32)
        self.encoding = Encoding(
            _native.ENCODING_VERSION, self.native.feature_names(), bounds, self.native.action_names()
        )
