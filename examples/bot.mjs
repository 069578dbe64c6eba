// Plays one ranked run: node bot.mjs "My bot"
const api = process.env.API ?? 'http://127.0.0.1:8787/api/v1';
const name = process.argv[2] ?? 'JavaScript bot';
const MOVES = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

async function post(path, body, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(api + path, { method: 'POST', headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${answer.code}: ${answer.detail}`);
  return answer;
}

// Breadth-first search, so the first door that it meets is the nearest.
function solve({ rows, start }) {
  const queue = [{ ...start, moves: '' }];
  const seen = new Set([`${start.x},${start.y}`]);
  for (const { x, y, moves } of queue) {
    if (rows[y][x] === 'D') return moves;
    for (const [move, [dx, dy]] of Object.entries(MOVES)) {
      const next = { x: x + dx, y: y + dy, moves: moves + move };
      const key = `${next.x},${next.y}`;
      if ((rows[next.y]?.[next.x] ?? '#') === '#' || seen.has(key)) continue;
      seen.add(key);
      queue.push(next);
    }
  }
}

const { id, token } = await post('/runs', { bot: true });
for (let level = 1; level <= 10; level++) {
  const path = `/runs/${id}/levels/${level}`;
  const { schema } = await post(`${path}/start`, {}, token);
  const result = await post(`${path}/finish`, { moves: solve(schema) }, token);
  console.log(`Level ${level}: ${result.steps} steps, ${result.points} points`);
}
const record = await post(`/runs/${id}/record`, { name }, token);
console.log(`${record.name}: ${record.points} points, rank ${record.rank} among the bots`);
