export { default as SchemaMap } from '../../../components/maze/SchemaMap.svelte';
export { default as Minimap } from './Minimap.svelte';
export { openLink } from './open-link.ts';
export { default as OpenDialog } from './OpenDialog.svelte';
export { default as OpenedSteps } from './OpenedSteps.svelte';
export { gameOn } from './resume.ts';
