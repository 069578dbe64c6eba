import { LinkError } from './kind.ts';

const MAX_LINK_LENGTH = 400_000;
const OUR_PATHS = /^\/(labyrinth|embed|api|learn|solve)\b/;

/** What a link says in its query, its fragment and its path, as one list of parameters. */
export function paramsOf(link: string): URLSearchParams {
  if (link.length > MAX_LINK_LENGTH) throw new LinkError('It is longer than any link to a maze.');
  const [, path, query = '', fragment = ''] =
    /^(?:https?:\/\/[^/?#]*)?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is.exec(link.trim()) ?? [];
  if (/^\/daily\b/.test(path))
    throw new LinkError("A Daily's maze is kept on the server, so its link holds none.");
  if (path && !OUR_PATHS.test(path))
    throw new LinkError('It names no maze: ours have a seed or a schema, and no other is fetched.');
  const params = new URLSearchParams(`${query}&${fragment}`);

  const [, route, subject] = /^\/api\/v1\/(\w+)\/(\w+)/.exec(path) ?? [];
  if (route === 'mazes') params.set('tiling', subject);
  else if (route === 'learning') params.set('kind', subject);
  else if (route === 'schemas') params.set(subject === 'custom' ? 'custom' : 'level', subject);
  // On this page a bare level is the difficulty of a square maze. A challenge spells its maze out.
  else if (
    path.startsWith('/labyrinth/maze') &&
    !['tiling', 'custom', 'walk'].some((name) => params.has(name))
  )
    params.set('tiling', 'square');

  // The workshop keeps an empty word, and a word beside the mask that it made.
  if (params.get('word')?.trim() === '' || params.has('mask')) params.delete('word');
  return params;
}
