import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import mapkey
from mapkey.rl import Batch, aec_env


def any_legal(mask, rng):
    return (mask * (1 + rng.random(mask.shape))).argmax(axis=-1)


def played(steps, **options):
    batch, rng, wins = Batch(40, seed=1, **options), np.random.default_rng(1), 0
    state = batch.reset()
    for _ in range(steps):
        state = batch.step(any_legal(state.mask, rng))
        assert not state.reward[~state.done].any()
        wins += (state.reward == 1).sum()
    assert (state.observation <= batch.encoding.bounds).all()
    return wins, state.observation.tobytes()


def test_threads_change_nothing():
    wins, last = played(1500, offers=0)
    assert wins > 0 and played(1500, offers=0, threads=2) == (wins, last)


def test_any_map_and_rules_can_be_learnt():
    assert played(300, board=mapkey.new(scenario="fog-islands"), opponents="standard")[0] > 0
    assert played(300, players=6, rules="paired", opponents="standard")[0] > 0


def test_an_index_has_a_name():
    batch = Batch(1, board="base", seed=1)
    features, actions = batch.encoding.features, batch.encoding.actions
    state = batch.step([actions.index("settlement[12]")])
    assert state.observation[0, features.index("player[0].building[12]")] == 1
    assert {actions[at].split("[")[0] for at in np.flatnonzero(state.mask[0])} == {"road"}


@pytest.mark.parametrize(
    ("actions", "error", "cause"),
    [
        (lambda legal: [legal[0], 1], mapkey.Error, "in game 1, action 1, roll"),
        (lambda legal: [legal[0], -1], mapkey.Error, "no action -1"),
        (lambda legal: [legal[0], 1 << 40], mapkey.Error, "no action"),
        (lambda legal: legal[:1], mapkey.Error, "shape"),
        (lambda legal: legal[None], mapkey.Error, "shape"),
        (lambda legal: legal.astype(float), TypeError, "float64"),
        (lambda legal: None, TypeError, "integers"),
    ],
)
def test_bad_actions_change_nothing(actions, error, cause):
    batches = [Batch(2, seed=1), Batch(2, seed=1)]
    legal = batches[0].reset().mask.argmax(axis=1)
    with pytest.raises(error, match=cause):
        batches[0].step(actions(legal))
    assert np.array_equal(*(batch.step(legal).observation for batch in batches))


def test_the_arrays_are_reused_and_read_only():
    batch = Batch(2, seed=1)
    state = batch.reset()
    first = state.observation.copy()
    assert batch.step(state.mask.argmax(axis=1)).observation is state.observation
    with pytest.raises(ValueError, match="read-only"):
        state.observation[0] = 0
    assert not np.array_equal(batch.reset().observation, first)
    assert np.array_equal(batch.reset(seed=1).observation, first)


def test_truncation_is_told_apart():
    batch = Batch(1, seed=1, turns=2)
    state = batch.step(batch.reset().mask.argmax(axis=1))
    while not state.done[0]:
        state = batch.step(state.mask.argmax(axis=1))
    assert state.truncated[0] and not state.reward.any()


def test_gymnasium():
    env = gymnasium.make("mapkey/Catan-v0", opponents="standard", render_mode="ansi")
    check_env(env.unwrapped)
    first, info = env.reset(seed=1)
    with pytest.raises(mapkey.Error, match="roll"):
        env.step(1)
    assert np.array_equal(env.action_masks(), info["action_mask"])
    terminated = False
    while not terminated:
        _, reward, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
    assert reward == pytest.approx(-1 / 3) and first.dtype == np.float32
    assert pickle.loads(pickle.dumps(env.spec)).make().reset(seed=1)[0].tobytes() == first.tobytes()


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("options", [{"players": 4}, {"opponents": [None, "standard", None]}, {"turns": 3}])
def test_pettingzoo(options, capsys):
    api_test(aec_env(**options), num_cycles=300)
    seed_test(lambda: aec_env(**options), num_cycles=50)
    assert "Passed API test" in capsys.readouterr().out
