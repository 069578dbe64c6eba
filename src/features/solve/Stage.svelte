<!-- The picture with its route and its two pins. It can be zoomed, and drawn on. -->
<script lang="ts">
  import { clamp } from '#client/clamp.ts';
  import { cameraOf, moveView, pointAt, WHOLE } from '#components/maze/canvas/camera.ts';
  import type { Position } from '#engine/tiles/schema.ts';
  import type { Plane } from '#formats/pictures/trace/planes.ts';
  import { REPAIR_WIDTHS, type Repair } from '#formats/pictures/trace/repair.ts';
  import type { Solved } from './solver.svelte.ts';
  import { lengthOf, lineOf, ROUTE_WIDTH } from './take-away.ts';

  interface Props {
    solved: Solved;
    /** How much of the route is shown, from 0 to 1. */
    share: number;
    showsWalls: boolean;
    /** With none, a finger moves the picture. */
    tool?: Repair['kind'];
  }

  const { solved, share, showsWalls, tool }: Props = $props();

  type End = 'from' | 'to';
  const ENDS = { from: 'Start', to: 'Goal' };
  const ARROWS: Partial<Record<string, Position>> = {
    ArrowUp: { x: 0, y: -1 },
    ArrowRight: { x: 1, y: 0 },
    ArrowDown: { x: 0, y: 1 },
    ArrowLeft: { x: -1, y: 0 },
  };
  const WALL_COLOUR = [26, 109, 255, 255];
  const WHEEL_PIXELS_TO_DOUBLE = 200;

  const { picture, solution, changes } = $derived(solved);
  const { route, corridor, traced, remarks } = $derived(solution);
  const length = $derived(lengthOf(route ?? []));

  let frame: HTMLElement;
  let [width, height] = $state([1, 1]);
  let view = $state.raw(WHOLE);
  const camera = $derived(cameraOf(picture, { width, height }, view));
  const pointers: Record<number, Position> = {};
  let stroke = $state.raw<Repair>();
  /** A pin on its way, and how far from its point it was taken hold of. */
  let held = $state.raw<{ end: End; at: Position; grip: Position }>();

  const pins = $derived(
    traced && {
      from: held?.end === 'from' ? held.at : (changes.from ?? traced.start),
      to: held?.end === 'to' ? held.at : (changes.to ?? traced.goal),
    },
  );

  function pixelOf({ clientX, clientY }: MouseEvent): Position {
    const { x, y } = frame.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  }

  const onPicture = ({ x, y }: Position): Position => ({
    x: clamp(x, 0, picture.width - 1),
    y: clamp(y, 0, picture.height - 1),
  });

  function move(motion: Parameters<typeof moveView>[3]): void {
    view = moveView(picture, { width, height }, view, motion);
  }

  const zoom = (factor: number): void => move({ from: { x: width / 2, y: height / 2 }, factor });

  function middleAndSpread(): [Position, number] {
    const [a, b = a] = Object.values(pointers) as [Position, Position?];
    return [{ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, Math.hypot(a.x - b.x, a.y - b.y) || 1];
  }

  function press(event: PointerEvent & { currentTarget: Element }): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pointers[event.pointerId] = pixelOf(event);
    // A second finger shows that the first one began a pinch, and not a stroke.
    const isAlone = Object.keys(pointers).length === 1;
    stroke =
      tool && isAlone ? { kind: tool, points: [pointAt(camera, pixelOf(event))] } : undefined;
  }

  function drag(event: PointerEvent): void {
    if (!(event.pointerId in pointers)) return;
    const [from, before] = middleAndSpread();
    pointers[event.pointerId] = pixelOf(event);
    const [to, spread] = middleAndSpread();
    if (stroke) stroke = { ...stroke, points: [...stroke.points, pointAt(camera, to)] };
    else move({ from, to, factor: spread / before });
  }

  function lift({ pointerId, type }: PointerEvent): void {
    Reflect.deleteProperty(pointers, pointerId);
    if (stroke && type === 'pointerup') solved.change({ repairs: [...changes.repairs, stroke] });
    stroke = undefined;
  }

  function wheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    move({ from: pixelOf(event), factor: 2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE) });
  }

  function takePin(event: PointerEvent & { currentTarget: Element }, end: End, at: Position): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    const { x, y } = pointAt(camera, pixelOf(event));
    held = { end, at, grip: { x: at.x - x, y: at.y - y } };
  }

  function dragPin(event: PointerEvent): void {
    const { x, y } = pointAt(camera, pixelOf(event));
    if (held) held = { ...held, at: onPicture({ x: x + held.grip.x, y: y + held.grip.y }) };
  }

  /** The other pin stays where it is shown, unless this one has gone to another maze on the page. */
  function place(end: End, at: Position): void {
    const { x = 0, y = 0, width: across = 0, height: down = 0 } = traced?.box ?? {};
    const isHere = at.x >= x && at.y >= y && at.x < x + across && at.y < y + down;
    solved.change({ ...(isHere ? pins : { from: undefined, to: undefined }), [end]: at });
  }

  function dropPin(): void {
    const was = held;
    held = undefined;
    if (was && was.at !== pins?.[was.end]) place(was.end, was.at);
  }

  function nudgePin(event: KeyboardEvent, end: End, { x, y }: Position): void {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const step = corridor * (event.shiftKey ? 4 : 0.5);
    place(end, onPicture({ x: x + way.x * step, y: y + way.y * step }));
  }

  function paintWalls(canvas: HTMLCanvasElement, walls: Plane): void {
    const image = new ImageData((canvas.width = walls.width), (canvas.height = walls.height));
    walls.data.forEach((isWall, pixel) => isWall && image.data.set(WALL_COLOUR, 4 * pixel));
    canvas.getContext('2d')?.putImageData(image, 0, 0);
  }

  const px = (pixels: number): string => `${pixels * camera.scale}px`;
  const placed = ({ x, y }: Position): string =>
    `translate(${px(x - camera.x)}, ${px(y - camera.y)})`;
</script>

<div
  class="stage card own-colours"
  bind:this={frame}
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:aspect-ratio={Math.max(0.8, picture.width / picture.height)}
>
  <img
    src={picture.image.src}
    alt="The maze that you gave"
    class={{ faded: showsWalls, coarse: camera.scale > 4 && corridor < 4 }}
    style:background={solved.paper}
    style:width={px(picture.width)}
    style:height={px(picture.height)}
    style:transform={placed({ x: 0, y: 0 })}
  />
  {#if showsWalls && traced}
    <canvas
      style:width={px(traced.box.width)}
      style:height={px(traced.box.height)}
      style:transform={placed(traced.box)}
      {@attach (canvas) => paintWalls(canvas, traced.walls)}
    ></canvas>
  {/if}
  <svg
    viewBox="{camera.x} {camera.y} {width / camera.scale} {height / camera.scale}"
    class={{ drawing: tool, zoomed: view.zoom > 1 }}
    aria-hidden="true"
    onpointerdown={press}
    onpointermove={drag}
    onpointerup={lift}
    onpointercancel={lift}
    onwheel={wheel}
  >
    {#each [...changes.repairs, ...(stroke ? [stroke] : [])] as { kind, points }, index (index)}
      <path class={kind} d={lineOf(points)} stroke-width={REPAIR_WIDTHS[kind] * corridor} />
    {/each}
    {#if route && share > 0}
      <path
        class="route"
        d={lineOf(route)}
        stroke-width={Math.max(ROUTE_WIDTH * corridor, 1.5 / camera.scale)}
        stroke-dasharray={share < 1 ? `${share * length} ${2 * length}` : undefined}
      />
    {/if}
    {#each remarks as { at }, index (index)}
      {#if at}
        <circle
          cx={at.x}
          cy={at.y}
          r={Math.max(corridor, 14 / camera.scale)}
          stroke-width={3 / camera.scale}
        />
      {/if}
    {/each}
  </svg>
  {#each pins && !tool ? (['from', 'to'] as const) : [] as end (end)}
    {const at = $derived(pins?.[end] ?? { x: 0, y: 0 })}
    <button
      class={['pin', end, { below: (at.y - camera.y) * camera.scale < 48 }]}
      aria-label="{ENDS[end]}. Drag it, or move it with the arrow keys."
      data-repeats
      style:transform={placed(at)}
      onpointerdown={(event) => takePin(event, end, at)}
      onpointermove={dragPin}
      onpointerup={dropPin}
      onpointercancel={() => (held = undefined)}
      onkeydown={(event) => nudgePin(event, end, at)}
    >
      <span>{ENDS[end]}</span>
    </button>
  {/each}
  <div class="zoom">
    <button class="button quiet" aria-label="Zoom in" data-repeats onclick={() => zoom(1.6)}>
      +
    </button>
    {#if view.zoom > 1}
      <button class="button quiet" aria-label="Zoom out" data-repeats onclick={() => zoom(1 / 1.6)}>
        −
      </button>
    {/if}
  </div>
</div>

<style>
  .stage {
    position: relative;
    width: 100%;
    min-height: 14rem;
    max-height: max(14rem, 100vh - 11rem);
    overflow: hidden;
    user-select: none;
  }
  img,
  canvas,
  svg,
  .pin {
    position: absolute;
    top: 0;
    left: 0;
  }
  .faded {
    filter: contrast(0.35) brightness(1.45);
  }
  .coarse {
    image-rendering: pixelated;
  }
  svg {
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    /* While all of it is in view, one finger is left to scroll the page. */
    touch-action: pan-y;
  }
  .zoomed {
    cursor: grab;
    touch-action: none;
  }
  .drawing {
    cursor: crosshair;
    touch-action: none;
  }
  /* The picture is the same in both themes, and so are the colours on it. */
  .route {
    stroke: #c93a17;
  }
  .wall {
    stroke: #1a6dff;
  }
  .gap {
    stroke: #fffdf7;
    opacity: 0.85;
  }
  circle {
    stroke: #9333b8;
  }
  .pin {
    z-index: 1;
    width: 3.25rem;
    height: 3.25rem;
    margin: -2.75rem 0 0 -1.625rem;
    padding: 0;
    border: 0;
    background: none;
    color: #2b2620;
    cursor: grab;
    touch-action: none;
  }
  .pin.to {
    color: #17704a;
  }
  .pin.below {
    margin-top: -0.5rem;
  }
  .pin span {
    position: absolute;
    z-index: 1;
    inset: 0.2rem 0 auto;
    border: 2px solid white;
    border-radius: 1rem;
    background: #2b2620;
    color: white;
    font-size: 0.85rem;
    font-weight: 650;
  }
  .pin.to span {
    background: #17704a;
  }
  .pin.below span {
    inset: auto 0 0.2rem;
  }
  /* The needle, whose point is the place. */
  .pin::before {
    content: '';
    position: absolute;
    inset: 1.3rem calc(50% - 0.45rem) 0.5rem;
    background: currentcolor;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
  .pin.below::before {
    inset: 0.5rem calc(50% - 0.45rem) 1.3rem;
    clip-path: polygon(0 100%, 100% 100%, 50% 0);
  }
  .zoom {
    position: absolute;
    top: 0.4rem;
    right: 0.4rem;
    display: grid;
    gap: 0.4rem;
  }
  .zoom .button {
    width: 2.75rem;
    padding: 0;
    font-size: 1.4rem;
  }
</style>
