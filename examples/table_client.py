"""Hosts a table on `mapkey serve`, and plays a game against two bots with plain HTTP.

Usage: python3 table_client.py http://127.0.0.1:8619/
"""

import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def ask(url: str, body: object = None, token: str | None = None) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, headers), timeout=20) as reply:
        return json.load(reply)


def main(server: str) -> None:
    seat = ask(f"{server}/api/tables", {"name": "Python", "players": 3, "bots": 2})
    url, token = f"{server}/api/tables/{seat['id']}", seat["token"]
    print(f"Watch at {server}/play/?table={seat['id']}")
    ask(f"{url}/start", {}, token)
    while not (table := ask(url, token=token))["over"]:
        if not table["actions"]:
            time.sleep(0.02)
            continue
        move = {"step": table["step"], "action": random.choice(table["actions"])}
        try:
            ask(f"{url}/actions", move, token)
        except HTTPError as error:
            if error.code != 409:  # The game moved on meanwhile, so look again.
                raise
    for player, standing in zip(table["seats"], table["game"]["standings"]):
        print(f"{player['name']}: {standing['points']} points")


if __name__ == "__main__":
    main(sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8619")
