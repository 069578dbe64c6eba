"""Plays today's Daily: python3 daily.py 'My bot'"""

import json
import os
import secrets
import sys
from collections import defaultdict
from heapq import heappop, heappush
from urllib.error import HTTPError
from urllib.request import Request, urlopen

API = os.environ.get("API", "http://127.0.0.1:8787/api/v1")
NAME = sys.argv[1] if len(sys.argv) > 1 else "Python bot"
# A key has one ranked attempt a day. Keep yours to build a streak.
PLAYER_KEY = os.environ.get("PLAYER_KEY", secrets.token_hex(16))


def post(path, body, token=None):
    headers = {"User-Agent": "maze-example"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    try:
        with urlopen(Request(API + path, json.dumps(body).encode(), headers)) as response:
            return json.load(response)
    except HTTPError as error:
        problem = json.load(error)
        sys.exit(f"{problem['code']}: {problem['detail']}")


def solve(maze):
    """Dijkstra's search over a cell and the keys held, one bit for each lock."""
    beside = defaultdict(list)
    for one, other in maze["passages"]:
        beside[one].append(other)
        beside[other].append(one)
    keys = {key["cell"]: 1 << key["lock"] for key in maze.get("keys", [])}
    gates = {gate["cell"]: 1 << gate["lock"] for gate in maze.get("gates", [])}
    queue, seen = [(0, 0, [maze["start"]])], set()
    while queue:
        steps, held, cells = heappop(queue)
        here = cells[-1]
        if here in maze["doors"]:
            return cells
        if (here, held) in seen:
            continue
        seen.add((here, held))
        for cell in beside[here]:
            if not gates.get(cell, 0) & ~held:
                cost = 3 if cell in maze.get("mud", []) else 1
                heappush(queue, (steps + cost, held | keys.get(cell, 0), cells + [cell]))


run = post("/runs", {"mode": "today", "bot": True, "playerKey": PLAYER_KEY})
path, token = f"/runs/{run['id']}", run["token"]
maze = post(f"{path}/levels/1/start", {}, token)["maze"]
result = post(f"{path}/levels/1/finish", {"cells": solve(maze)}, token)
print(f"The Daily of {run['date']}: {result['steps']} steps, {result['overPar']} over par")
record = post(f"{path}/record", {"name": NAME}, token)
place = f"rank {record['rank']} among the bots" if record["rank"] else "unranked"
print(f"{record['name']}: {place}")
