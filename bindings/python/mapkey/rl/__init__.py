"""Catan for learners, on any map and by any rules.

`Batch` steps many games in Rust, and needs only NumPy. With `pip install mapkey[rl]`, importing this registers
"mapkey/Catan-v0" with Gymnasium, and `aec_env` gives a PettingZoo environment.
"""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from ._batch import Batch, State
from ._task import Encoding, TaskOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._pettingzoo import CatanAECEnv

__all__ = ["Batch", "Encoding", "State", "aec_env"]

if find_spec("gymnasium"):
    from ._gymnasium import register

    register()


def aec_env(render_mode: str | None = None, **task: "Unpack[TaskOptions]") -> "CatanAECEnv":
    """A PettingZoo environment with an agent for each learner. It takes the options of `Batch`."""
    if not find_spec("pettingzoo"):
        raise ImportError("aec_env needs PettingZoo, which the extra mapkey[rl] brings")
    from ._pettingzoo import CatanAECEnv

    return CatanAECEnv(render_mode, **task)
