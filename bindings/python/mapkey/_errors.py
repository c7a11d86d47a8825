"""What mapkey raises, warns of and finds."""

import json
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class Finding:
    """One finding of `check`. Lines and columns count from 1."""

    rule: str
    severity: Literal["error", "warning", "note"]
    message: str
    line: int
    column: int
    end_line: int
    end_column: int
    help: str | None
    fix: Literal["safe", "unsafe"] | None
    tiles: list[dict[str, int]]
    related: list[dict[str, int]]

    def __str__(self) -> str:
        return f"{self.line}:{self.column}: {self.severity}[{self.rule}] {self.message}"


def findings(text: str) -> list[Finding]:
    return [Finding(**fields) for fields in json.loads(text)] if len(text) > 2 else []


class Error(ValueError):
    """Input that mapkey refuses. Nothing has changed.

    `kind` is for a program to go by. For a board that can't be read, `diagnostics` has every error.
    """

    def __init__(self, message: str, kind: str = "bad-option", diagnostics: str = "[]") -> None:
        super().__init__(message)
        self.kind = kind
        self.diagnostics = findings(diagnostics)

    def __reduce__(self) -> tuple[Any, ...]:
        return Error, self.args, self.__dict__


Error.__module__ = "mapkey"


class MapkeyWarning(UserWarning):
    """Something was guessed at, a rule was dropped, or a format loses a part of the board."""


def warn(messages: Iterable[str], stacklevel: int = 3) -> None:
    for message in messages:
        warnings.warn(message, MapkeyWarning, stacklevel=stacklevel)
