"""One learner against our bots, for Gymnasium."""

import operator
from typing import TYPE_CHECKING, Any, SupportsFloat, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.envs.registration import WrapperSpec
from gymnasium.utils import RecordConstructorArgs
from numpy.typing import NDArray

from .. import _native
from .._errors import Error
from ._task import Task, TaskOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack

Observation = NDArray[np.float32]
Info = dict[str, Any]
RENDER_MODES = ["ansi", "svg"]


def picture(env: _native.Env | None, mode: str | None) -> str | None:
    return None if env is None or mode is None else env.svg() if mode == "svg" else env.text()


def checked_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise Error(f"render_mode is one of {RENDER_MODES}, not {mode!r}")
    return mode


class CatanEnv(gymnasium.Env[Observation, SupportsIndex]):
    """It takes the options of `Batch`. Its arrays are new at each step.

    Gymnasium's checks step with illegal actions, so here one only leaves its error in `info["error"]`.
    `gymnasium.make` adds `Strict`, which raises it.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(self, render_mode: str | None = None, **task: "Unpack[TaskOptions]") -> None:
        task.setdefault("opponents", "standard")
        self._task, self.render_mode = Task(**task), checked_mode(render_mode)
        if len(self._task.learners) != 1:
            raise Error("Gymnasium has one learner; name opponents for the other seats, or use aec_env")
        self._seat, self.encoding = self._task.learners[0], self._task.encoding
        self._env: _native.Env | None = None
        self.observation_space = gymnasium.spaces.Box(0, self.encoding.bounds, dtype=np.float32)
        self.action_space = gymnasium.spaces.Discrete(len(self.encoding.actions))

    def _game(self) -> _native.Env:
        if self._env is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._env

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._env = _native.Env(self._task.native, int(self.np_random.integers(1 << 63)))
        return self._env.observe(self._seat), {"action_mask": self._env.mask(self._seat)}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        env, seat, info = self._game(), self._seat, Info()
        try:
            env.step(operator.index(action))
        except Error as error:
            info["error"] = f"{error.kind}: {error}"
        info["action_mask"], truncated = env.mask(seat), env.is_truncated()
        return env.observe(seat), env.reward(seat), env.seat() is None and not truncated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, as sb3-contrib asks for it."""
        return self._game().mask(self._seat).view(np.bool_)

    def render(self) -> Any:
        return picture(self._env, self.render_mode)


class Strict(gymnasium.Wrapper[Observation, SupportsIndex, Observation, SupportsIndex], RecordConstructorArgs):
    """An illegal action raises `mapkey.Error`, and changes nothing."""

    def __init__(self, env: gymnasium.Env[Observation, SupportsIndex]) -> None:
        RecordConstructorArgs.__init__(self)
        super().__init__(env)

    def step(self, action: SupportsIndex) -> tuple[Observation, SupportsFloat, bool, bool, Info]:
        result = self.env.step(action)
        if "error" in result[4]:
            kind, message = result[4]["error"].split(": ", 1)
            raise Error(message, kind)
        return result

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal."""
        masks: NDArray[np.bool_] = self.env.get_wrapper_attr("action_masks")()
        return masks


def register() -> None:
    strict = WrapperSpec("Strict", f"{__name__}:Strict", {})
    gymnasium.register("mapkey/Catan-v0", f"{__name__}:CatanEnv", additional_wrappers=(strict,))
