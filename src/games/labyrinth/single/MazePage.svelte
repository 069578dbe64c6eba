<!-- Plays the maze that the address names. -->
<script lang="ts">
  import { LABYRINTH_PATH, SOLVE_PATH, WORKSHOP_PATH } from '#client/addresses.ts';
  import { saveSchema } from '../screens/save-schema.ts';
  import GameFrame from '../board/GameFrame.svelte';
  import LinkedMaze from './LinkedMaze.svelte';
  import { anotherLink, changeLink } from './onward.ts';
  import type { Opened } from './open.ts';
  import PlainMaze from './PlainMaze.svelte';
  import PlainMenus from './PlainMenus.svelte';

  let opened = $state.raw<Opened>();

  const schema = $derived(opened?.puzzle.schema);
  const items = $derived([
    ...[
      { text: 'Another like it', href: opened && anotherLink(opened) },
      { text: 'Change or print it', href: opened && changeLink(opened) },
      {
        text: 'Print it',
        href: opened && !changeLink(opened) ? SOLVE_PATH + opened.recipe : undefined,
      },
    ].flatMap(({ text, href }) => (href ? { text, href } : [])),
    ...(schema ? [{ text: 'Save schema', action: () => saveSchema(schema) }] : []),
    { text: 'Open game', href: `${LABYRINTH_PATH}?open` },
  ]);
</script>

<GameFrame isInLevel={opened !== undefined}>
  {#snippet bar()}<PlainMenus title="Maze" help="mazes" {items} />{/snippet}
  <LinkedMaze bind:opened>
    {#snippet otherwise()}<a href={WORKSHOP_PATH}>Make a maze in the workshop</a>{/snippet}
    {#snippet children(opened, isReturn)}<PlainMaze {opened} {isReturn} />{/snippet}
  </LinkedMaze>
</GameFrame>
