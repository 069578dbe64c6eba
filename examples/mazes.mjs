const api = process.env.API ?? 'http://127.0.0.1:8787/api/v1';

const query = new URLSearchParams({ width: 21, height: 9, algorithm: 'prim', seed: 'abc' });
const response = await fetch(`${api}/schemas/custom?${query}`);
const schema = await response.json();
// An error has a `code` for programs, and a `detail` for people.
if (!response.ok) throw new Error(schema.detail);

console.log(schema.rows.join('\n'));
console.log(`The nearest door is ${schema.bestSteps} steps away.`);
