#!/bin/sh
set -e
api=${API:-http://127.0.0.1:8787/api/v1}

# Level 1 as text. This seed gives this maze for good.
curl -fsS "$api/schemas/1.txt?seed=abc" -o maze.txt

# A maze to order, as a picture with its solution.
curl -fsS "$api/schemas/custom.png?shape=heart&seed=abc&solution=true" -o heart.png

# Solve a file. --data-binary keeps its line ends, which -d drops.
curl -fsS --data-binary @maze.txt "$api/solve"
