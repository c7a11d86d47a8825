"""Loads one of our boards into Catanatron, which has no loader of its own, and plays a game on it.

pip install catanatron
mapkey convert base --to catanatron > board.json
python3 examples/catanatron_loader.py board.json
"""

# Catanatron ships no type information.
# mypy: disable-error-code="import-not-found, import-untyped"

import json
import sys
from pathlib import Path
from typing import Any

from catanatron import Color, Game, RandomPlayer
from catanatron.models import map as maps
from catanatron.models.coordinate_system import Direction

Coordinate = tuple[int, int, int]
LAND = ("RESOURCE_TILE", "DESERT")


def load_map(text: str) -> maps.CatanMap:
    """The map for `Game(players, catan_map=...)`. A ValueError says why it can't be played."""
    return map_of({tuple(entry["coordinate"]): entry["tile"] for entry in json.loads(text)["tiles"]})


def map_of(given: dict[Coordinate, dict[str, Any]]) -> maps.CatanMap:
    land = {at for at, tile in given.items() if tile["type"] in LAND}
    # Catanatron looks a corner's neighbours up in its base map, so the ids must be that map's.
    spiral: list[Coordinate] = list(maps.BASE_MAP_TEMPLATE.topology)[: len(land)]
    if len(land) not in (7, 19) or land != set(spiral):
        raise ValueError("Catanatron can play only on the hexagons of 7 and 19 land tiles")
    if not any(tile["type"] == "DESERT" for tile in given.values()):
        raise ValueError("Catanatron needs a desert for the robber")

    tiles: dict[Coordinate, Any] = {}
    next_node = 0
    for at in spiral + [at for at in given if at not in land]:
        nodes, edges, next_node = maps.get_nodes_and_edges(tiles, at, next_node)
        tile = given[at]
        if at in land:
            tiles[at] = maps.LandTile(len(tiles), tile.get("resource"), tile.get("number"), nodes, edges)
        elif tile["type"] == "PORT":
            tiles[at] = maps.Port(tile["id"], tile["resource"], Direction[tile["direction"]], nodes, edges)
        else:
            tiles[at] = maps.Water(nodes, edges)
    return maps.CatanMap.from_tiles(tiles)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        board = load_map(Path(sys.argv[1]).read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        sys.exit(f"{sys.argv[1]}: {error}")
    except (KeyError, TypeError):
        sys.exit(f"{sys.argv[1]}: this is not the output of `mapkey convert --to catanatron`")
    # Two players find room on the smaller hexagon too.
    game = Game([RandomPlayer(Color.RED), RandomPlayer(Color.BLUE)], catan_map=board)
    winner = game.play()
    print(f"{winner.value if winner else 'Nobody'} won after {game.state.num_turns} turns")


if __name__ == "__main__":
    main()
