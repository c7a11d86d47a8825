"""Seats one of Catanatron's bots. docs/bots.md says how to install them, and what carries over.

    mapkey simulate base --games 100 --rotate --open-hands \\
        --bot 'standard,exec:python3 examples/catanatron_bot.py ValueFunctionPlayer'

For each move it sets Catanatron's own game to our position, and asks the bot. With --check, it
also tells of each move that only one of the two engines allows.
"""

# Catanatron ships no type information, and its release 3.2.1 lacks some modules.
# mypy: disable-error-code="import-not-found, import-untyped"

import argparse
import importlib
import json
import random
import sys
from collections import Counter
from typing import Any

from catanatron import Color, Game, RandomPlayer, state_functions
from catanatron.models.actions import generate_playable_actions
from catanatron.models.decks import starting_devcard_bank
from catanatron.models.enums import RESOURCES, ActionPrompt
from catanatron.models.map import NodeRef
from catanatron_loader import Coordinate, map_of

Json = dict[str, Any]

MODULES = {
    "ValueFunctionPlayer": "players.value",
    "AlphaBetaPlayer": "players.minimax",
    "VictoryPointPlayer": "players.search",
    "WeightedRandomPlayer": "players.weighted_random",
}
# Where these differ, Catanatron's bots would have wrong ideas of what their moves do.
FIXED_RULES = {
    "knights": 14, "progress_cards": 2, "point_cards": 5, "longest_road": 5, "largest_army": 3,
    "towers": 0, "bank_rate": 4, "settlement_points": 1, "city_points": 2,
    "longest_road_points": 2, "largest_army_points": 2, "robber": True, "setup_roads": True,
    "special_build": False, "paired": False, "decimal": False, "mortgages": False,
    "army_in_hand": False, "card_trade": False, "card_ends_turn": False,
}  # fmt: skip
PRICES = {
    "road": {"wood": 1, "brick": 1},
    "settlement": {"wood": 1, "brick": 1, "sheep": 1, "wheat": 1},
    "city": {"wheat": 2, "ore": 3},
    "devCard": {"sheep": 1, "wheat": 1, "ore": 1},
}
# From the middle of a tile, in half widths to the right and quarter heights down.
CORNERS = {
    NodeRef.NORTH: (0, -2),
    NodeRef.NORTHEAST: (1, -1),
    NodeRef.SOUTHEAST: (1, 1),
    NodeRef.SOUTH: (0, 2),
    NodeRef.SOUTHWEST: (-1, 1),
    NodeRef.NORTHWEST: (-1, -1),
}
PLAIN_MOVES = {
    "ROLL": "rollDice",
    "END_TURN": "endTurn",
    "BUY_DEVELOPMENT_CARD": "buyDevCard",
    "PLAY_KNIGHT_CARD": "playKnight",
    "PLAY_ROAD_BUILDING": "playRoadBuilding",
}


def their_name(title: str) -> str:
    return title.upper().replace(" ", "_")


def cards(resources: list[str]) -> dict[str, int]:
    return {resource.lower(): resources.count(resource) for resource in RESOURCES}


class Geometry:
    """Our board as Catanatron's map, and each engine's names for its places."""

    def __init__(self, board: Json) -> None:
        hexes = [(tile["hexCoordinate"]["q"], tile["hexCoordinate"]["r"]) for tile in board["tiles"]]
        middle_q, middle_r = hexes[len(hexes) // 2]
        self.hexes: dict[Coordinate, Json] = {}
        land: dict[Coordinate, Json] = {}
        for (q, r), tile in zip(hexes, board["tiles"]):
            at = (q - middle_q, middle_q - q + middle_r - r, r - middle_r)
            self.hexes[at] = tile["hexCoordinate"]
            producer = {"type": "RESOURCE_TILE", "resource": tile["type"], "number": tile["number"]}
            land[at] = {"type": "DESERT"} if tile["type"] == "DESERT" else producer
        self.map = map_of(land)

        # Our corners are numbered by height, and then from the left.
        places = {
            tile.nodes[corner]: (3 * r + down, 2 * q + r + right)
            for (q, _, r), tile in self.map.land_tiles.items()
            for corner, (right, down) in CORNERS.items()
        }
        self.nodes: list[int] = sorted(places, key=lambda node: places[node])
        self.corners = {node: corner for corner, node in enumerate(self.nodes)}
        for node, corner in zip(self.nodes, board["intersections"]):
            for port in filter(None, [corner["port"], corner.get("secondPort")]):
                resource = None if port["resource"] == "any" else port["resource"].upper()
                if port["ratio"] != (2 if resource else 3):
                    raise ValueError("Catanatron's ports are 2:1 for one resource or 3:1 for any")
                self.map.port_nodes[resource].add(node)


class Mirror:
    """One of our games, as Catanatron's engine would hold it."""

    def __init__(self, start: Json, state: Json) -> None:
        rules = start["rules"]
        if not start["openHands"]:
            raise ValueError("Catanatron's bots see every hand, so pass --open-hands")
        if rules["players"] > len(Color):
            raise ValueError(f"Catanatron seats {len(Color)} players at most")
        prices = {name: dict(+Counter(price)) for name, price in state["prices"].items()}
        odd = [name for name, value in FIXED_RULES.items() if rules[name] != value]
        if odd or prices != PRICES:
            raise ValueError(f"Catanatron can't play with another {', '.join(odd) or 'price'}")
        self.geometry = Geometry(state["board"])
        self.game = Game(
            [RandomPlayer(color) for color in list(Color)[: rules["players"]]],
            seed=start["seed"] + 1,  # Release 3.2.1 takes 0 for no seed.
            discard_limit=rules["hand_limit"],
            vps_to_win=rules["points"],
            catan_map=self.geometry.map,
        )
        self.game.state.friendly_robber = rules["friendly_robber"]
        self.colors = self.game.state.colors
        self.played: Counter[tuple[int, str]] = Counter()
        self.has_rolled, self.has_played, self.free_roads = False, False, 0

    def follow(self, event: Json) -> None:
        """Pieces go through Catanatron's own functions, which keep its tables of networks."""
        state, nodes = self.game.state, self.geometry.nodes
        color = self.colors[event["player"]]
        match event["event"]:
            case "builtSettlement":
                state.board.build_settlement(color, nodes[event["coordinate"]], event["turn"] == 0)
                state_functions.build_settlement(state, color, nodes[event["coordinate"]], True)
            case "builtCity":
                state.board.build_city(color, nodes[event["coordinate"]])
                state_functions.build_city(state, color, nodes[event["coordinate"]])
            case "builtRoad":
                edge = tuple(sorted([nodes[event["start"]], nodes[event["end"]]]))
                state.board.build_road(color, edge)
                state_functions.build_road(state, color, edge, True)
                self.free_roads -= 1
            case "rolled":
                self.has_rolled = True
            case "playedDevCard":
                self.played[event["player"], their_name(event["card"])] += 1
                self.has_played, self.free_roads = True, 2
            case "endedTurn":
                self.has_rolled = self.has_played = False

    def set_position(self, ours: Json) -> None:
        state, board = self.game.state, self.game.state.board
        board.road_color, board.road_length = None, 0
        deck = Counter(starting_devcard_bank())
        for seat, (player, hand) in enumerate(zip(ours["players"], ours["openHands"])):
            is_current, length = seat == ours["currentTurn"], board.road_lengths[self.colors[seat]]
            fields = {
                "VICTORY_POINTS": player["victoryPoints"],
                "ACTUAL_VICTORY_POINTS": player["victoryPoints"] + hand["devCards"]["Victory Point"],
                "ROADS_AVAILABLE": player["numRoads"],
                "SETTLEMENTS_AVAILABLE": player["numSettlements"],
                "CITIES_AVAILABLE": player["numCities"],
                "HAS_ROAD": player["longestRoad"],
                "HAS_ARMY": player["largestArmy"],
                "LONGEST_ROAD_LENGTH": length,
                "HAS_ROLLED": is_current and self.has_rolled,
                "HAS_PLAYED_DEVELOPMENT_CARD_IN_TURN": is_current and self.has_played,
            }
            for resource, count in hand["resources"].items():
                fields[f"{their_name(resource)}_IN_HAND"] = count
            for title, count in hand["devCards"].items():
                card = their_name(title)
                fields[f"{card}_IN_HAND"] = count
                fields[f"{card}_OWNED_AT_START"] = count > hand["newDevCards"][title]
                fields[f"PLAYED_{card}"] = self.played[seat, card]
                deck[card] -= count + self.played[seat, card]
            state.player_state.update({f"P{seat}_{name}": value for name, value in fields.items()})
            if player["longestRoad"]:
                board.road_color, board.road_length = self.colors[seat], player["roadLength"]
        # Which cards are left follows from the open hands. Their order is our secret.
        state.development_listdeck = random.sample(list(deck.elements()), ours["deckSize"])
        state.resource_freqdeck = [ours["bank"][resource.lower()] for resource in RESOURCES]
        tiles = zip(self.geometry.hexes, ours["board"]["tiles"])
        board.robber_coordinate = next(at for at, tile in tiles if tile["hasRobber"])
        self.set_phase(ours)

    def set_phase(self, ours: Json) -> None:
        state, due = self.game.state, ours.get("followUp", {}).get("actionName")
        state.current_player_index, state.current_turn_index = ours["playerID"], ours["currentTurn"]
        state.num_turns = ours["stats"]["turn"]
        state.is_initial_build_phase = state.num_turns == 0
        state.is_road_building = due == "placeRoad" and state.num_turns > 0
        state.free_roads_available = self.free_roads if state.is_road_building else 0
        state.is_discarding, state.is_moving_knight = due == "dropCards", due == "moveRobber"
        state.discard_counts = [
            player["numResourceCards"] // 2 * (state.is_discarding and seat in ours["waitingFor"])
            for seat, player in enumerate(ours["players"])
        ]
        state.current_prompt = {
            "placeSettlement": ActionPrompt.BUILD_INITIAL_SETTLEMENT,
            "placeRoad": None if state.is_road_building else ActionPrompt.BUILD_INITIAL_ROAD,
            "dropCards": ActionPrompt.DISCARD,
            "moveRobber": ActionPrompt.MOVE_ROBBER,
        }.get(due) or ActionPrompt.PLAY_TURN

    def our_move(self, action: Any) -> Json:
        state, corners, value = self.game.state, self.geometry.corners, action.value
        verb = "place" if state.is_initial_build_phase or state.is_road_building else "build"
        match action.action_type.name:
            case "BUILD_SETTLEMENT":
                return {"action": f"{verb}Settlement", "coordinate": corners[value]}
            case "BUILD_CITY":
                return {"action": "buildCity", "coordinate": corners[value]}
            case "BUILD_ROAD":
                start, end = sorted(corners[node] for node in value)
                return {"action": f"{verb}Road", "start": start, "end": end}
            case "MOVE_ROBBER":
                return {"action": "moveRobber", "newLocation": self.geometry.hexes[value[0]]}
            case "PLAY_MONOPOLY":
                return {"action": "playMonopoly", "resource": value.lower()}
            case "PLAY_YEAR_OF_PLENTY":
                return {"action": "playYearOfPlenty", "resources": cards(list(value))}
            case "MARITIME_TRADE":
                give, get = value[0].lower(), value[-1].lower()
                return {"action": "tradeWithBank", "toGive": give, "toGet": get, "amount": 1}
            case name:
                return {"action": PLAIN_MOVES[name]}


class Seat:
    """One bot, for one game."""

    def __init__(self, kind: Any, start: Json, state: Json, is_checking: bool) -> None:
        self.mirror = Mirror(start, state)
        self.bot = kind(self.mirror.colors[start["player"]])
        self.is_checking = is_checking
        # Catanatron moves the robber and names the victim at once, and we ask twice.
        self.victim = None

    def decide(self, message: Json) -> Json:
        mirror, state = self.mirror, message["state"]
        allowed: list[Json] = message["actions"]
        for event in message["events"]:
            mirror.follow(event)
        due = state.get("followUp", {})
        if due.get("actionName") == "reviewTrade":
            return {"action": "reviewTrade", "tradeAccepted": False}
        if due.get("actionName") == "takeCard":
            return {"action": "takeCard", "takeFrom": mirror.colors.index(self.victim)}
        mirror.set_position(state)
        playable = generate_playable_actions(mirror.game.state)
        if due.get("actionName") == "dropCards":
            dropped = self.discard(playable, state["hand"], due["actionData"]["numToDrop"])
            return {"action": "dropCards", "toDrop": cards(dropped)}

        moves = {action: mirror.our_move(action) for action in playable}
        if self.is_checking:
            compare(list(moves.values()), allowed, state["stats"]["turn"])
        playable = [action for action in playable if moves[action] in allowed]
        mirror.game.playable_actions = mirror.game.state.playable_actions = playable
        action = self.bot.decide(mirror.game, playable)
        if action.action_type.name == "MOVE_ROBBER":
            self.victim = action.value[1]
        return moves[action]

    def discard(self, playable: list[Any], hand: Json, count: int) -> list[str]:
        if playable[0].value is None:  # Release 3.2.1 gives its bots no choice.
            held = Counter({name.upper(): number for name, number in hand["resources"].items()})
            return random.sample(list(held.elements()), count)
        game, dropped = self.mirror.game.copy(), []
        game.playable_actions = playable
        for _ in range(count):
            action = self.bot.decide(game, game.playable_actions)
            game.execute(action)
            dropped.append(action.value)
        return dropped


def compare(theirs: list[Json], ours: list[Json], turn: int) -> None:
    for engine, own, other in [("Catanatron", theirs, ours), ("mapkey", ours, theirs)]:
        for move in own:
            if move not in other:
                print(f"turn {turn}: only {engine} allows {json.dumps(move)}", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description="Seats one of Catanatron's bots in mapkey.")
    parser.add_argument("bot", choices=MODULES)
    parser.add_argument("--check", action="store_true", help="compare the engines' legal moves")
    options = parser.parse_args()
    try:
        kind = getattr(importlib.import_module(f"catanatron.{MODULES[options.bot]}"), options.bot)
    except ModuleNotFoundError as error:
        sys.exit(f"{error}. {options.bot} needs Catanatron 3.3, from its repository")
    start: Json = {}
    seat = None
    for message in map(json.loads, sys.stdin):
        if message["type"] == "start":
            start, seat = message, None
        elif message["type"] == "decide":
            try:
                seat = seat or Seat(kind, start, message["state"], options.check)
            except ValueError as error:
                sys.exit(str(error))
            print(json.dumps(seat.decide(message)), flush=True)


if __name__ == "__main__":
    main()
