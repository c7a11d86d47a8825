"""A board or a template."""

from __future__ import annotations

import json
import os
from dataclasses import dataclass
from typing import Literal

from . import _native
from ._arguments import File, Words, natural, options, read, words
from ._errors import warn

Theme = Literal["color", "dark", "print"]


@dataclass(frozen=True, slots=True)
class Tile:
    """One tile. `row` and `tile` count from 1 as in the key, with the sea. A hole may lack a terrain or a number."""

    q: int
    r: int
    row: int
    tile: int
    key: str
    terrain: str | None
    resource: str | None
    number: int | None
    pips: int


class Board:
    """A board, or a template with holes. It never changes.

    `source` is "base" or "extension", any text that the command line reads, or a Path to such a file.
    It raises `Error`, a ValueError, if that is no board.
    """

    __slots__ = ("_key", "_seed", "_text")

    def __init__(self, source: Source) -> None:
        self._text = text_of(source)
        self._key, warnings = _native.key(self._text)
        self._seed: str | None = None
        warn(warnings)

    @property
    def key(self) -> str:
        """Its key on one line, as in the `mapkey` field of every result."""
        return self._key

    @property
    def seed(self) -> str | None:
        """The seed that `shuffle` made it from."""
        return self._seed

    @property
    def tiles(self) -> list[Tile]:
        """Every tile in reading order, the sea's too."""
        return [Tile(**fields) for fields in json.loads(_native.tiles(self._text))]

    def format(self, style: Literal["rows", "compact", "aligned"] = "rows") -> str:
        """Its key in a style, with its comments."""
        return _native.format(self._text, style)

    def convert(self, to: str) -> str:
        """As "json", "words", "url" or another format of `mapkey convert`. It warns of all that is lost."""
        text, warnings = _native.convert(self._text, to)
        warn(warnings)
        return text

    def svg(self, *, theme: Theme | None = None, title: str | None = None, overlay: Words = ()) -> str:
        """Its picture. The overlays are "corners", "edges", "pips", "lint" and "balance"."""
        return _native.svg(self._text, look(theme, title, overlay))

    def png(
        self, width: int = 1600, *, theme: Theme | None = None, title: str | None = None, overlay: Words = ()
    ) -> bytes:
        """The same picture as the bytes of a PNG file."""
        return _native.png(self._text, look(theme, title, overlay), natural("width", width))

    def _repr_svg_(self) -> str:
        return for_a_notebook(self.svg())

    def __str__(self) -> str:
        return self.format().rstrip()

    def __repr__(self) -> str:
        return f"Board({self._key!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)


Source = Board | str | File


def text_of(source: Source) -> str:
    if isinstance(source, str):
        return source
    if isinstance(source, Board):
        return source._text
    if isinstance(source, os.PathLike):
        return read(source)
    raise TypeError(f"a board is a Board, a str or a Path, not {type(source).__name__}")


def checked_text(source: Source) -> str:
    """It warns of anything that had to be guessed at."""
    return (source if isinstance(source, Board) else Board(source))._text


def made(text: str, seed: str | None = None) -> Board:
    """Of the library's own key, which need not be read again."""
    board = Board.__new__(Board)
    board._text, board._key, board._seed = text, _native.key(text)[0] if "\n" in text else text, seed
    return board


def look(theme: Theme | None, title: str | None, overlay: Words) -> str:
    return options(theme=theme, title=title, overlay=words(overlay))


def for_a_notebook(svg: str) -> str:
    """With no size of its own, a picture would fill the page."""
    return svg.replace("<svg ", '<svg width="480" ', 1)
