"""Plays a whole game through `mapkey api`: python3 examples/api_client.py [PATH TO MAPKEY]"""

import json
import random
import subprocess
import sys
from typing import Any

NAMES = ["Ann", "Bo", "Cy"]
FAVOURITES = ["buildCity", "buildSettlement", "playKnight", "buyDevCard", "buildRoad"]


def ask(game: "subprocess.Popen[str]", request: str, **fields: Any) -> Any:
    assert game.stdin and game.stdout
    print(json.dumps({"request": request, **fields}), file=game.stdin, flush=True)
    reply = json.loads(game.stdout.readline())
    if not reply["ok"]:
        sys.exit(f"{request} was refused: {reply['error']}")
    return reply


def choose(actions: list[Any]) -> Any:
    for name in FAVOURITES:
        if liked := [action for action in actions if action["action"] == name]:
            return random.choice(liked)
    return random.choice(actions)


def main(program: str = "mapkey") -> None:
    random.seed(1)
    pipe = subprocess.PIPE
    with subprocess.Popen([program, "api"], stdin=pipe, stdout=pipe, text=True) as game:
        ask(game, "setSettings", numPlayers=len(NAMES), seed="friday")
        names = {ask(game, "addPlayer", userName=name)["id"]: name for name in NAMES}
        has_moved = True
        while has_moved:
            has_moved = False
            for player in names:
                if actions := ask(game, "getLegalActions", player=player)["actions"]:
                    ask(game, "performAction", player=player, **choose(actions))
                    has_moved = True
        state = ask(game, "getGameState", player=player)["state"]
        print(f"{names[state['winner']]} wins in turn {state['stats']['turn']}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
