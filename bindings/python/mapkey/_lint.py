"""Judging a board without playing on it."""

import json
from typing import Any

from . import _native
from ._arguments import Words, options, words
from ._board import Source, checked_text, text_of
from ._errors import Finding, findings


def check(
    board: Source,
    *,
    balance: bool = False,
    box: bool = False,
    players: int | None = None,
    wants: Words = (),
    allow: Words = (),
    deny: Words = (),
) -> list[Finding]:
    """Every error and lint finding, as `mapkey check` gives them. A broken key raises nothing."""
    stated = options(
        balance=balance, box=box, players=players, wants=words(wants), allow=words(allow), deny=words(deny)
    )
    return findings(_native.check(text_of(board), stated))


def fix(board: Source, *, unsafe: bool = False, allow: Words = ()) -> str:
    """The text with the fixes that keep the board, and with `unsafe` those that change it."""
    return _native.fix(text_of(board), options(allow=words(allow)), unsafe)


def score(board: Source, *, wants: Words = ()) -> dict[str, Any]:
    """How balanced a board is, by formula: the JSON of `mapkey score`."""
    result: dict[str, Any] = json.loads(_native.score(checked_text(board), json.dumps(words(wants))))
    return result
