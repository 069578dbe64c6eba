// Plays today's Daily: node daily.mjs "My bot"
const api = process.env.API ?? 'http://127.0.0.1:8787/api/v1';
const name = process.argv[2] ?? 'JavaScript bot';
// A key has one ranked attempt a day. Keep yours to build a streak.
const playerKey = process.env.PLAYER_KEY ?? crypto.randomUUID();

async function post(path, body, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(api + path, { method: 'POST', headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${answer.code}: ${answer.detail}`);
  return answer;
}

// Dijkstra's search over a cell and the keys held, one bit for each lock. Mud counts three steps.
function solve({ passages, start, doors, keys = [], gates = [], mud = [] }) {
  const bitAt = (locks, at) => locks.reduce((bit, l) => (l.cell === at ? 1 << l.lock : bit), 0);
  const queue = [{ steps: 0, held: 0, cells: [start] }];
  const seen = new Set();
  while (queue.length > 0) {
    const { steps, held, cells } = queue.sort((a, b) => b.steps - a.steps).pop();
    const here = cells.at(-1);
    if (doors.includes(here)) return cells;
    if (seen.has(`${here}/${held}`)) continue;
    seen.add(`${here}/${held}`);
    for (const pair of passages.filter((pair) => pair.includes(here))) {
      const next = pair.find((cell) => cell !== here);
      if (bitAt(gates, next) & ~held) continue;
      const cost = mud.includes(next) ? 3 : 1;
      queue.push({ steps: steps + cost, held: held | bitAt(keys, next), cells: [...cells, next] });
    }
  }
}

const { id, token, date } = await post('/runs', { mode: 'today', bot: true, playerKey });
const { maze } = await post(`/runs/${id}/levels/1/start`, {}, token);
const result = await post(`/runs/${id}/levels/1/finish`, { cells: solve(maze) }, token);
console.log(`The Daily of ${date}: ${result.steps} steps, ${result.overPar} over par`);
const record = await post(`/runs/${id}/record`, { name }, token);
console.log(`${record.name}: ${record.rank ? `rank ${record.rank} among the bots` : 'unranked'}`);
