"""Learners in turn, for PettingZoo."""

import operator
from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from .. import _native
from .._errors import Error
from ._gymnasium import RENDER_MODES, checked_mode, picture
from ._task import Task, TaskOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack

Observation = dict[str, NDArray[Any]]


class CatanAECEnv(AECEnv[str, Observation, SupportsIndex | None]):
    """An observation has "observation" and "action_mask", as in PettingZoo's own board games."""

    metadata = {"name": "mapkey_catan_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}

    def __init__(self, render_mode: str | None = None, **task: "Unpack[TaskOptions]") -> None:
        self._task, self.render_mode = Task(**task), checked_mode(render_mode)
        self._seats = {f"player_{seat}": seat for seat in self._task.learners}
        self.possible_agents, self.encoding = list(self._seats), self._task.encoding
        self._rng = np.random.default_rng()
        self._env: _native.Env | None = None
        bounds, actions = self.encoding.bounds, len(self.encoding.actions)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=spaces.Box(0, bounds, dtype=np.float32), action_mask=spaces.Box(0, 1, (actions,), np.int8)
            )
            for agent in self._seats
        }

    def _game(self) -> _native.Env:
        if self._env is None:
            raise Error("call reset() first", "wrong-moment")
        return self._env

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._env = _native.Env(self._task.native, int(self._rng.integers(1 << 63)))
        self.agents = list(self._seats)
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = f"player_{self._env.seat()}"

    def observe(self, agent: str) -> Observation:
        env, seat = self._game(), self._seats[agent]
        return {"observation": env.observe(seat), "action_mask": env.mask(seat)}

    def step(self, action: SupportsIndex | None) -> None:
        env = self._game()
        if env.seat() is None:
            return self._was_dead_step(action)
        if action is None:
            raise TypeError(f"{self.agent_selection} must act, so the action can't be None")
        env.step(operator.index(action))
        if (seat := env.seat()) is not None:
            self.agent_selection = f"player_{seat}"
            return
        self.rewards = {agent: env.reward(seat) for agent, seat in self._seats.items()}
        (self.truncations if env.is_truncated() else self.terminations).update(dict.fromkeys(self.agents, True))
        self._accumulate_rewards()

    def render(self) -> Any:
        return picture(self._env, self.render_mode)

    def close(self) -> None:
        self._env = None
