"""The calls that play many games. Each lets other threads run, shows its progress, and stops on Ctrl-C."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from . import _native
from ._arguments import File, Rules, Seed, Words, optional, options, rule_choice, seed_of, words
from ._board import Source, checked_text
from ._game import Game, wrapped
from ._jobs import Progress, running
from ._native import Action

Bot = str | Callable[[Game], Action]
Report = dict[str, Any]


def _report(text: str) -> Report:
    report: Report = json.loads(text)
    return report


def _asking(bot: Bot) -> Callable[[_native.Game], Action] | None:
    if not callable(bot):
        return None

    def ask(game: _native.Game) -> Action:
        action = bot(wrapped(game))
        if not isinstance(action, Action):
            raise TypeError(f"a bot must return an Action, not {action!r}")
        return action

    return ask


def simulate(
    board: Source,
    *,
    games: int | None = None,
    seed: Seed = None,
    players: int | None = None,
    rules: Rules = None,
    bots: Bot | Sequence[Bot] = "standard",
    rotate: bool = False,
    casual: bool = False,
    turns: int | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Report:
    """Plays many games, and gives the JSON of `mapkey simulate`.

    `bots` is one for every seat, or one for each. A bot is "standard", "expert", "random", or a function from a
    `Game` to an `Action`. That game is resampled for the bot's seat, so the cards that it can't see are guesses.
    `progress` is True, False, or a function of the games played and the games planned.
    """
    seated = [bots] if isinstance(bots, str) or callable(bots) else list(bots)
    named = [
        {"own": getattr(bot, "__name__", type(bot).__name__)} if callable(bot) else {"ours": bot} for bot in seated
    ]
    stated = options(
        rules=rule_choice(rules, players),
        games=optional("games", games),
        turns=optional("turns", turns),
        casual=casual,
        rotate=rotate,
        bots=named,
    )
    # A function may keep state, so it plays one game at a time.
    with running(1 if any(map(callable, seated)) else threads, progress) as run:
        return _report(_native.simulate(checked_text(board), stated, seed_of(seed), list(map(_asking, seated)), run))


def advise(
    board: Source,
    taken: Iterable[int] = (),
    *,
    games: int | None = None,
    seed: Seed = 0,
    players: int | None = None,
    rules: Rules = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Report:
    """Where to settle after the corners that are `taken`: the JSON of `mapkey advise`."""
    stated = options(rules=rule_choice(rules, players), taken=list(taken), games=games)
    with running(threads, progress) as run:
        return _report(_native.advise(checked_text(board), stated, seed_of(seed), run))


def improve(
    board: Source,
    *,
    swaps: int = 3,
    only: Words = (),
    lock: Iterable[tuple[int, int]] = (),
    wants: Words = (),
    seed: Seed = None,
    players: int | None = None,
    rules: Rules = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Report:
    """The fewest swaps that make a board fair: the JSON of `mapkey improve`, whose "mapkey" is the new board."""
    stated = options(
        rules=rule_choice(rules, players), swaps=swaps, only=words(only), lock=list(lock), wants=words(wants)
    )
    with running(threads, progress) as run:
        return _report(_native.improve(checked_text(board), stated, seed_of(seed), run))


def review(
    game: Game | str | File,
    *,
    seat: int | None = None,
    seed: Seed = 0,
    threads: int | None = None,
    progress: Progress = None,
) -> Report:
    """Where a game was won and lost: the JSON of `mapkey review`.

    It takes a `Game`, a save's text, or its file. With `seat`, from 0, only that seat's moves are looked at.
    """
    save = (game if isinstance(game, Game) else Game.load(game)).save()
    with running(threads, progress) as run:
        return _report(_native.review(save, optional("seat", seat), seed_of(seed), run))
