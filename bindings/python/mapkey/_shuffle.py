"""Making boards."""

import functools
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, TypedDict, cast

from . import _native
from ._arguments import Rules, Seed, Words, natural, options, rule_choice, seed_of, words
from ._board import Board, Source, checked_text, made
from ._errors import Error, warn
from ._jobs import Progress, running

if TYPE_CHECKING:
    from typing_extensions import Unpack

_LISTS = ("wants", "only", "allow", "require", "without")


class ShuffleOptions(TypedDict, total=False):
    """Each is as the flag of `mapkey shuffle` with its name."""

    players: int | None
    ports: Literal["tokens", "fixed", "frame"] | None
    mode: Literal["balanced", "official", "random"]
    wants: Words
    symmetry: str | None
    without: Words
    clockwise: bool
    only: Words
    lock: Iterable[tuple[int, int]]
    allow: Words
    require: Words
    corner_pips: tuple[int, int] | None
    resource_slack: int | None
    desert: Literal["any", "center", "coast"]
    optimize: bool


@functools.lru_cache(maxsize=16)
def _cached(text: str | None, order: str) -> tuple[_native.Dealer, list[str]]:
    """Planning a shuffle takes far longer than drawing a board."""
    dealer = _native.Dealer(text, order)
    return dealer, dealer.warnings()


def _dealer(board: Source | None, given: ShuffleOptions) -> _native.Dealer:
    rest: dict[str, object] = {name: value for name, value in given.items() if value is not None}
    for name, value in rest.items():
        if name not in ShuffleOptions.__optional_keys__:
            raise TypeError(f"a shuffle has no option {name!r}; it has {', '.join(ShuffleOptions.__annotations__)}")
        if name in _LISTS and isinstance(value, str):
            rest[name] = words(value)
        elif name in ("players", "resource_slack"):
            natural(name, cast(int, value))
        elif name == "corner_pips" and not (isinstance(value, tuple | list) and len(value) == 2):
            raise TypeError("corner_pips must be the least and the most, such as (6, 10)")
    outer = {name: rest.pop(name, None) for name in ("players", "ports", "lock")}
    dealer, warnings = _cached(None if board is None else checked_text(board), options(**outer, options=rest or None))
    warn(warnings, stacklevel=4)
    return dealer


def shuffle(
    board: Source | None = None,
    *,
    seed: Seed = None,
    fair: bool = False,
    rules: Rules = None,
    threads: int | None = None,
    progress: Progress = None,
    **shuffling: "Unpack[ShuffleOptions]",
) -> Board:
    """A balanced board: the usual one for the players, or `board` shuffled, or a template filled.

    A seed gives the board that it gives on the command line. The options are its flags: players, ports, mode, wants,
    symmetry, without, clockwise, only, lock, allow, require, corner_pips, resource_slack, desert and optimize.
    With `fair`, it searches for a board on which the seats win equally often by `rules`, which takes seconds.
    """
    if rules is not None and not fair:
        raise Error("rules are for the games of fair=True; for the rules of balance, see allow and require")
    if fair and shuffling.get("optimize"):
        raise Error("a search is for a fair board or for the best score; leave out fair or optimize")
    dealer, word = _dealer(board, shuffling), seed_of(seed)
    if not fair:
        return made(dealer.shuffle(word), word)
    with running(threads, progress) as run:
        text, warnings = _native.fair(dealer, options(**rule_choice(rules, shuffling.get("players"))), word, run)
    warn(warnings)
    return made(text, word)


def shuffles(
    count: int, board: Source | None = None, *, seed: Seed = None, **shuffling: "Unpack[ShuffleOptions]"
) -> list[Board]:
    """So many different boards, as `mapkey shuffle --count` gives them."""
    boards = _dealer(board, shuffling).boards(seed_of(seed), natural("count", count))
    warn({warning for _, warnings in boards for warning in warnings})
    return [made(text) for text, _ in boards]


def new(
    *,
    players: int | None = None,
    shape: str | None = None,
    tiles: int | None = None,
    scenario: str | None = None,
    seed: Seed = None,
) -> Board:
    """An empty template, as `mapkey new` makes it: of a shape, or of a Seafarers scenario such as "new-shores"."""
    return made(_native.template(options(players=players, shape=shape, tiles=tiles, scenario=scenario), seed_of(seed)))
