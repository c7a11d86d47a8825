"""Trains MaskablePPO against three bots, and then plays it: train_ppo.py [MINUTES].

It needs `pip install sb3-contrib`. docs/learning.md has what it reaches.
"""

import sys
import time
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.vec_env import VecEnv

from mapkey.rl import Batch

# The board is the same in every game, which is what can be learnt in minutes.
TASK: dict[str, Any] = {"board": "base", "offers": 0, "turns": 400}
REWARD_OF_A_POINT = 0.1


def scaled(batch: Batch, observation: NDArray[np.float32]) -> NDArray[np.float32]:
    """Counts come to about 1. It also copies them, which they need, since the batch reuses its arrays."""
    return (observation / np.minimum(batch.encoding.bounds, 5)).astype(np.float32, copy=False)


class Games(VecEnv):
    """A batch as Stable-Baselines3 wants it. Wins are rare at first, so each point earns a little too."""

    def __init__(self, batch: Batch) -> None:
        self.batch, self.state = batch, batch.reset()
        self.points = batch.encoding.features.index("points")
        observations = gymnasium.spaces.Box(0, np.inf, (len(batch.encoding.features),), np.float32)
        super().__init__(batch.games, observations, gymnasium.spaces.Discrete(len(batch.encoding.actions)))

    def reset(self) -> NDArray[np.float32]:
        return scaled(self.batch, self.batch.reset().observation)

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self.before = self.state.observation[:, self.points].copy()
        self.state = self.batch.step(actions)

    def step_wait(self) -> tuple[NDArray[np.float32], NDArray[np.float32], NDArray[np.bool_], list[dict[str, Any]]]:
        state = self.state
        gained = np.where(state.done, 0, state.observation[:, self.points] - self.before)
        reward = (state.reward[:, 0] + REWARD_OF_A_POINT * gained).astype(np.float32)
        return scaled(self.batch, state.observation), reward, state.done.copy(), [{} for _ in state.done]

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> list[Any]:
        return list(self.state.mask.copy())

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [None] * self.num_envs

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        raise NotImplementedError

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False] * self.num_envs

    def close(self) -> None:
        pass


class Clock(BaseCallback):
    def __init__(self, minutes: float) -> None:
        super().__init__()
        self.end = time.process_time() + 60 * minutes

    def _on_step(self) -> bool:
        return time.process_time() < self.end


def wins(model: MaskablePPO, opponents: str, games: int = 1000) -> float:
    """Only the first game of each row counts, since short games would otherwise count more often."""
    batch = Batch(games, seed="trial", opponents=opponents, **TASK)
    state, won, playing = batch.reset(), 0, np.ones(games, bool)
    while playing.any():
        actions, _ = model.predict(scaled(batch, state.observation), action_masks=state.mask.copy(), deterministic=True)
        state = batch.step(actions)
        won += int((playing & (state.reward[:, 0] > 0)).sum())
        playing &= ~state.done
    return won / games


def main(arguments: Sequence[str]) -> None:
    torch.set_num_threads(1)
    games = Games(Batch(128, seed=1, opponents="standard", **TASK))
    model = MaskablePPO(
        "MlpPolicy",
        games,
        n_steps=64,
        batch_size=1024,
        n_epochs=2,
        learning_rate=1e-3,
        gamma=0.995,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        seed=1,
    )
    model.learn(10**9, callback=Clock(float(arguments[0]) if arguments else 10))
    print(f"After {model.num_timesteps:,} steps, among three of each bot, where 25% is even:")
    for opponents in ("random", "standard"):
        print(f"{opponents:>10}: {wins(model, opponents):.1%} of 1,000 games")


if __name__ == "__main__":
    main(sys.argv[1:])
