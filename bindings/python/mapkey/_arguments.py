"""Python's values, as the library takes them."""

import json
import operator
import os
import secrets
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, SupportsIndex

from . import _native
from ._errors import Error

Seed = SupportsIndex | str | None
File = os.PathLike[str]
Rules = str | File | Mapping[str, object] | None
Words = str | Iterable[str]
# One byte past the library's limit, so that it refuses a larger file.
_MOST_READ = (4 << 20) + 1


def read(file: File) -> str:
    with Path(file).open("rb") as stream:
        return _native.decode(stream.read(_MOST_READ))


def seed_of(seed: Seed) -> str:
    if seed is None:
        return str(secrets.randbelow(10**9))
    return seed if isinstance(seed, str) else str(operator.index(seed))


def natural(name: str, value: SupportsIndex) -> int:
    if not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an int, not {type(value).__name__}")
    number = operator.index(value)
    if not 0 <= number < 1 << 32:
        raise Error(f"{name} can't be {number}")
    return number


def optional(name: str, value: SupportsIndex | None) -> int | None:
    return None if value is None else natural(name, value)


def words(given: Words) -> list[str]:
    return [given] if isinstance(given, str) else list(given)


def _plain(value: Any) -> Any:
    return operator.index(value) if hasattr(value, "__index__") and not hasattr(value, "__len__") else list(value)


_ENCODER = json.JSONEncoder(default=_plain)


def options(**given: object) -> str:
    """Those that are None, False or empty lists are left to the library."""
    stated = {name: it for name, it in given.items() if not (it is None or it is False or type(it) is list and not it)}
    return _ENCODER.encode(stated) if stated else ""


def rule_choice(rules: Rules, players: int | None) -> dict[str, object]:
    players = optional("players", players)
    if isinstance(rules, os.PathLike):
        return {"players": players, "rules": read(rules)}
    return {"players": players, "rules": dict(rules) if isinstance(rules, Mapping) else rules}
