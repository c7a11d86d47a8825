import copy
import os
import pickle
import random
import signal
import threading

import pytest

import mapkey
from mapkey import Action, Game


def played(steps, **options):
    game = Game(seed=1, **options)
    for _ in range(steps):
        game.step(game.suggest("standard"))
    return game


def test_playtests_are_the_commands(command_json):
    ours = mapkey.simulate("base", games=100, seed=1, rules={"points": 8}, players=3)
    flags = ["--games", 100, "--seed", 1, "--points", 8, "--players", 3]
    assert ours == command_json("simulate", "base", *flags) | {"source": "<key>"}
    advice = command_json("advise", "base", "--taken", "12,31", "--games", 80)
    assert mapkey.advise("base", [12, 31], games=80) == advice | {"source": "<key>"}


def test_a_function_takes_a_seat_and_sees_no_secret():
    seen = []

    def eager(game):
        seen.append(game)
        return game.suggest("standard")

    report = mapkey.simulate("base", games=10, seed=1, bots=[eager, "random", "random"], rotate=True)
    assert report["bots"][0] == "eager" and report["by_bot"][0]["wins"] >= 8
    with pytest.raises(mapkey.Error, match="resampled"):
        seen[-1].save()


@pytest.mark.parametrize(
    ("bot", "error", "cause"),
    [
        (lambda game: 1 / 0, ZeroDivisionError, "zero"),
        (lambda game: "end", TypeError, "must return an Action"),
        (lambda game: Action("roll"), mapkey.Error, "at fault"),
    ],
)
def test_a_bots_fault_is_raised(bot, error, cause):
    with pytest.raises(error, match=cause):
        mapkey.simulate("base", games=10, bots=bot)


def test_a_long_call_shows_progress_lets_threads_run_and_stops_on_ctrl_c():
    started = threading.Event()
    threading.Thread(target=lambda: started.wait() and os.kill(os.getpid(), signal.SIGINT), daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        mapkey.simulate("base", games=10**9, progress=lambda games, planned: games > 0 and started.set())


def test_a_game_is_played_saved_and_read_by_the_command(command, tmp_path):
    game, rng = Game(players=3, seed=1), random.Random(1)
    while game.seat is not None:
        game.step(rng.choice(game.legal_actions()))
    assert game.points[game.winner] >= 10 and game.phase == "over" and game.legal_actions() == []
    game.save(tmp_path / "game.json")
    assert command("render", tmp_path / "game.json") == game.svg() == Game.load(tmp_path / "game.json").svg()


def test_copies_go_their_own_way():
    game = played(100)
    before = game.view(0)
    for other in (game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game)), game.resample(0)):
        assert other.view(0) == before
        other.step(other.legal_actions()[0])
        assert game.view(0) == before


def test_an_illegal_move_says_why_and_changes_nothing():
    game = played(1)
    before = game.save()
    with pytest.raises(mapkey.Error) as raised:
        game.step(Action("road", 999))
    assert raised.value.kind == "unknown" and game.save() == before
    with pytest.raises(mapkey.Error, match="no seat 9"):
        game.view(9)


def test_an_action_is_spelt_as_in_a_save():
    offer = Action("offer", {"give": {"ore": 1}, "get": {"sheep": 2}})
    assert (offer.kind, offer.value["get"], repr(Action("road", 12))) == ("offer", {"sheep": 2}, "Action('road', 12)")
    assert {pickle.loads(pickle.dumps(offer)), eval(repr(offer))} == {offer}
    with pytest.raises(mapkey.Error, match="no move"):
        Action("raod", 1)


def test_rules_are_a_name_a_dict_or_a_file(tmp_path):
    (tmp_path / "house.toml").write_text("players = 5\nroad_price = { ore = 1 }")
    saves = [
        Game(seed=1, rules=rules).save()
        for rules in (tmp_path / "house.toml", {"players": 5, "road_price": {"ore": 1}})
    ]
    assert saves[0] == saves[1] and '"paired":true' in Game(rules="paired").save()
    with pytest.raises(mapkey.Error, match="did you mean `points`"):
        Game(rules={"pionts": 5})


def test_a_review_is_that_of_the_command(tmp_path, command_json):
    game = played(10, players=2, rules={"points": 3})
    (tmp_path / "game.json").write_text(game.save())
    review = mapkey.review(game, seat=0)
    assert review["chances"] and review["chances"] == command_json("review", tmp_path / "game.json")["chances"]
    with pytest.raises(mapkey.Error, match="no such seat"):
        mapkey.review(game, seat=2)


def test_a_save_opens_by_the_name_that_it_was_given(tmp_path):
    game, name = played(5), str(tmp_path / "game.json")
    assert game.save(name) == Game.load(name).save()


@pytest.mark.parametrize("options", [{"games": 10.0}, {"players": "4"}, {"turns": "many"}])
def test_a_wrong_type_names_its_option(options):
    with pytest.raises(TypeError, match=f"{next(iter(options))} must be an int"):
        mapkey.simulate("base", **options)
