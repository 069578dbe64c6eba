"""Plays one ranked run: python3 bot.py 'My bot'"""

import json
import os
import sys
from collections import deque
from urllib.error import HTTPError
from urllib.request import Request, urlopen

API = os.environ.get("API", "http://127.0.0.1:8787/api/v1")
NAME = sys.argv[1] if len(sys.argv) > 1 else "Python bot"
MOVES = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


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


def solve(schema):
    """Breadth-first search, so the first door that it meets is the nearest."""
    tiles = {(x, y): tile for y, row in enumerate(schema["rows"]) for x, tile in enumerate(row)}
    start = (schema["start"]["x"], schema["start"]["y"])
    queue, seen = deque([(start, "")]), {start}
    while queue:
        (x, y), moves = queue.popleft()
        if tiles[x, y] == "D":
            return moves
        for move, (dx, dy) in MOVES.items():
            step = (x + dx, y + dy)
            if tiles.get(step, "#") != "#" and step not in seen:
                seen.add(step)
                queue.append((step, moves + move))


run = post("/runs", {"bot": True})
for level in range(1, 11):
    path = f"/runs/{run['id']}/levels/{level}"
    schema = post(f"{path}/start", {}, run["token"])["schema"]
    result = post(f"{path}/finish", {"moves": solve(schema)}, run["token"])
    print(f"Level {level}: {result['steps']} steps, {result['points']} points")
record = post(f"/runs/{run['id']}/record", {"name": NAME}, run["token"])
print(f"{record['name']}: {record['points']} points, rank {record['rank']} among the bots")
