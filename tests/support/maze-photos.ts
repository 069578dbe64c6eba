/** Seeded photos of mazes as people take them, and a judge of the routes that are traced on them. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from '@cantoo/fontkit';
import sharp from 'sharp';
import { generateMaze } from '#engine/cells/generate.ts';
import { solveMaze } from '#engine/cells/maze.ts';
import type { MazeOptions } from '#engine/cells/options.ts';
import { TILINGS } from '#engine/cells/tilings/index.ts';
import { drawMaze } from '#engine/drawing/maze.ts';
import { pathData } from '#engine/drawing/paths.ts';
import { Random } from '#engine/random.ts';
import type { Position } from '#engine/tiles/schema.ts';
import type { Pixels } from '#formats/pictures/pixels.ts';

export interface Photo {
  readonly options: Partial<MazeOptions>;
  readonly jpeg: Buffer;
  readonly pixels: Pixels;
  /** What is wrong with a route, if anything. */
  readonly faultOf: (route: readonly Position[]) => string | undefined;
}

type Between = (least: number, most: number) => number;

/** The page is this many units wide and high, of which the maze takes the middle. */
const PAGE = { width: 800, height: 1000, maze: 620, top: 200 };
const FONT = create(
  readFileSync(createRequire(import.meta.url).resolve('source-sans/TTF/SourceSans3-Bold.ttf')),
) as Font;
const LOOKS = [
  { ink: '#111', paper: '#fff' },
  { ink: '#111', paper: '#fff' },
  { ink: '#1c3f94', paper: '#fffdf2' },
  { ink: '#777', paper: '#f6f3ea' },
  { ink: '#2d7d2a', paper: '#fff3b8' },
  { ink: '#eef', paper: '#1a2230' },
];

function words(text: string, x: number, y: number, size: number, colour: string): string {
  let advance = 0;
  const paths = FONT.layout(text).glyphs.map(
    ({ path, advanceWidth }) =>
      `<path transform="translate(${(advance += advanceWidth) - advanceWidth})" d="${path.toSVG()}"/>`,
  );
  const scale = size / FONT.unitsPerEm;
  return `<g fill="${colour}" transform="translate(${x} ${y}) scale(${scale} ${-scale})">${paths.join('')}</g>`;
}

function clutter(between: Between, ink: string): string {
  const [x, y] = [between(90, 700), between(895, 925)];
  const parts = [
    words('Help the duck get home!', between(60, 200), between(70, 120), between(30, 50), '#c22'),
    `${words('Name:', 80, 155, 22, ink)}<path d="M150 155h330" stroke="${ink}" stroke-width="1.5"/>`,
    `<g fill="#fc3" stroke="${ink}" stroke-width="3"><ellipse cx="${x}" cy="${y + 15}" rx="55" ry="30"/><circle cx="${x + 45}" cy="${y - 20}" r="22"/><circle cx="${x + 52}" cy="${y - 24}" r="3"/></g>`,
    `<rect x="22" y="22" width="756" height="956" rx="14" fill="none" stroke="${ink}" stroke-width="4"/>`,
    words('Cut along the line, and colour the duck when you are done.', 70, 968, 17, ink),
  ];
  return parts.filter(() => between(0, 1) < 0.6).join('');
}

/** From a point of the photo to the point of the page that it shows. */
function lens(between: Between, width: number, height: number): (x: number, y: number) => Position {
  const angle = between(-0.3, 0.3);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [leanX, leanY, zoom] = [between(-0.2, 0.2), between(-0.3, 0.3), between(1.02, 1.25)];
  return (x, y) => {
    const [u, v] = [(x - width / 2) / height, (y - height / 2) / height];
    const scale = (zoom * PAGE.height) / (1 + leanX * u + leanY * v);
    return {
      x: PAGE.width / 2 + scale * (u * cos - v * sin),
      y: PAGE.height / 2 + scale * (u * sin + v * cos),
    };
  };
}

function optionsOf(index: number, between: Between): Partial<MazeOptions> {
  const tiling = TILINGS[index % TILINGS.length];
  const whole = (least: number, most: number): number => Math.floor(between(least, most + 1));
  const algorithm = (['backtracker', 'prim', 'kruskal', 'wilson'] as const)[whole(0, 3)];
  const common = { tiling, algorithm, seed: `photo ${index}` };
  if (tiling === 'polar') return { ...common, rings: whole(4, 12) };
  if (between(0, 1) < 0.2) {
    return {
      ...common,
      shape: (['heart', 'cat', 'fish', 'star'] as const)[whole(0, 3)],
      columns: whole(16, 24),
    };
  }
  const rows = whole(6, 22);
  return {
    ...common,
    rows,
    columns: Math.round(rows * between(0.8, 1.2) * (tiling === 'triangle' ? 1.7 : 1)),
  };
}

const svgOf = (body: string, scale: number): Buffer =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${PAGE.width * scale}" height="${PAGE.height * scale}" viewBox="0 0 ${PAGE.width} ${PAGE.height}">${body}</svg>`,
  );

/** A worksheet on a table: tilted, in perspective, partly in shadow, grainy, blurred and compressed. */
export async function photoOf(index: number, height = 1200): Promise<Photo> {
  const random = new Random(`photo ${index}`);
  const between: Between = (least, most) =>
    least + ((random.next() % 10_000) / 10_000) * (most - least);
  const options = optionsOf(index, between);
  const maze = generateMaze(options);
  const { ink, paper } = LOOKS[Math.floor(between(0, LOOKS.length))];
  const { box, layers } = drawMaze(maze, { tint: false, wallWidth: between(0.07, 0.2) });
  const cell = PAGE.maze / Math.max(box.width, box.height);
  const corner = {
    x: (PAGE.width - cell * box.width) / 2 - cell * box.x,
    y: PAGE.top - cell * box.y,
  };
  const drawn = (wanted: string[], colour: string, width?: number): string =>
    layers
      .filter(({ name }) => wanted.includes(name))
      .map(
        ({ path, lineWidth }) =>
          `<path transform="translate(${corner.x} ${corner.y}) scale(${cell})" d="${pathData(path)}" fill="none" stroke="${colour}" stroke-width="${width ?? lineWidth}" stroke-linecap="round" stroke-linejoin="round"/>`,
      )
      .join('');
  const marks = [drawn(['start', 'doors'], ink), drawn(['start', 'doors'], '#d33'), ''][
    Math.floor(between(0, 3))
  ];
  const body = `<rect width="100%" height="100%" fill="${paper}"/>${clutter(between, ink)}${marks}${drawn(['walls'], ink)}`;
  const fineness = Math.ceil(height / 800);
  const page = await sharp(svgOf(body, fineness)).removeAlpha().raw().toBuffer();
  const walls = await sharp(svgOf(drawn(['walls'], '#000', 0.08), 2))
    .extractChannel(3)
    .raw()
    .toBuffer();

  const width = 0.75 * height;
  const toPage = lens(between, width, height);
  const table = [between(50, 200), between(40, 150), between(30, 120)];
  const [slant, edge, softness, shade] = [
    between(0, 6.3),
    between(-0.3, 0.3),
    between(0.01, 0.15),
    between(0.1, 0.55),
  ];
  const [across, down, grain] = [
    Math.cos(slant) / height,
    Math.sin(slant) / height,
    between(2, 12),
  ];
  const data = new Uint8ClampedArray(3 * width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const point = toPage(x, y);
      const isOnPage =
        point.x >= 0 && point.y >= 0 && point.x < PAGE.width && point.y < PAGE.height;
      const from =
        3 *
        (Math.floor(point.y * fineness) * PAGE.width * fineness + Math.floor(point.x * fineness));
      const side = ((x - width / 2) * across + (y - height / 2) * down - edge) / softness;
      const light = 0.95 - shade / (1 + Math.exp(-side));
      const wood = isOnPage ? 0 : 1 + 0.15 * Math.sin(point.y / 3 + 3 * Math.sin(point.x / 70));
      const noise = ((random.next() & 255) / 128 - 1) * grain;
      for (let channel = 0; channel < 3; channel++) {
        data[at++] = light * (isOnPage ? page[from + channel] : wood * table[channel]) + noise;
      }
    }
  }
  const jpeg = await sharp(data, { raw: { width, height, channels: 3 } })
    .blur((between(0.5, 1.3) * height) / 1200)
    .jpeg({ quality: Math.round(between(45, 90)) })
    .toBuffer();
  const pixels = { width, height, data: await sharp(jpeg).ensureAlpha().raw().toBuffer() };

  const onPage = ({ x, y }: Position): Position => ({
    x: corner.x + cell * x,
    y: corner.y + cell * y,
  });
  const cells = solveMaze(maze).map((one) => ({ x: maze.x[one], y: maze.y[one] }));
  const truth = [maze.entrance ?? [], cells, maze.exits].flat().map(onPage);
  return {
    options,
    jpeg,
    pixels,
    faultOf: (route) =>
      faultOf(
        densified(route).map(({ x, y }) => toPage(x, y)),
        truth,
        walls,
        cell,
      ),
  };
}

function densified(route: readonly Position[]): Position[] {
  return route.flatMap((to, at) => {
    const from = route[Math.max(0, at - 1)];
    const count = 1 + Math.ceil(3 * Math.hypot(to.x - from.x, to.y - from.y));
    return Array.from({ length: count }, (_, nth) => ({
      x: from.x + ((to.x - from.x) * nth) / count,
      y: from.y + ((to.y - from.y) * nth) / count,
    }));
  });
}

/** These mazes have one way through. A route is that way if it has its ends and its cells, and meets no wall. */
function faultOf(
  route: Position[],
  truth: Position[],
  walls: Buffer,
  cell: number,
): string | undefined {
  const isNear = (a: Position, b: Position): boolean =>
    Math.hypot(a.x - b.x, a.y - b.y) < 1.5 * cell;
  const ends = [route[0], route[route.length - 1]];
  if (![truth[0], truth[truth.length - 1]].every((end) => ends.some((own) => isNear(end, own))))
    return 'wrong ends';
  const isWall = ({ x, y }: Position): boolean =>
    walls[Math.floor(2 * y) * 2 * PAGE.width + Math.floor(2 * x)] > 128;
  if (route.some(isWall)) return 'through a wall';
  return truth.every((point) => route.some((own) => isNear(point, own)))
    ? undefined
    : 'round the outside';
}
