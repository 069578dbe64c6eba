/** Plain geometry on a drawing's paths, which shares no code with what draws them. */
const RADIANS_PER_CHORD = 0.2;

/** A path as straight pieces, each `[from, to]`. */
export function chordsOf(path) {
  const chords = [];
  let at;
  const lineTo = (to) => chords.push([at, (at = to)]);
  path({
    moveTo: (x, y) => (at = { x, y }),
    lineBy: (dx, dy) => lineTo({ x: at.x + dx, y: at.y + dy }),
    arcBy(dx, dy, radius) {
      const from = at;
      const sweep = 2 * Math.asin(Math.max(-1, Math.min(1, Math.hypot(dx, dy) / (2 * radius))));
      const parts = Math.ceil(Math.abs(sweep) / RADIANS_PER_CHORD);
      for (let nth = 1; nth <= parts; nth++) {
        const share = nth / parts;
        const length = 2 * radius * Math.sin((sweep * share) / 2);
        const angle = Math.atan2(dy, dx) - (sweep * (1 - share)) / 2;
        lineTo({ x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) });
      }
    },
    close() {},
  });
  return chords;
}

const isLeft = ([from, to], { x, y }) =>
  (to.x - from.x) * (y - from.y) < (to.y - from.y) * (x - from.x);

export function cross(one, other) {
  return (
    isLeft(one, other[0]) !== isLeft(one, other[1]) &&
    isLeft(other, one[0]) !== isLeft(other, one[1])
  );
}

export function distanceTo([from, to], { x, y }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const reach = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, reach));
  return Math.sqrt((from.x + dx * share - x) ** 2 + (from.y + dy * share - y) ** 2);
}

/** How many separate pieces the chords make, where those within `slack` of each other touch. */
export function countPieces(chords, slack = 0.04) {
  const touch = (one, other) => one.some((end) => distanceTo(other, end) <= slack);
  let rest = chords;
  let pieces = 0;
  for (; rest.length > 0; pieces++) {
    const piece = [rest[0]];
    for (const chord of piece) {
      const apart = [];
      for (const other of rest) {
        (touch(chord, other) || touch(other, chord) ? piece : apart).push(other);
      }
      rest = apart;
    }
  }
  return pieces;
}
