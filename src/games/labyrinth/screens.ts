export { default as Guide } from './Guide.svelte';
export { default as NextSteps } from './NextSteps.svelte';
export { default as PracticeDialog } from './PracticeDialog.svelte';
export { default as ResultCard } from './ResultCard.svelte';
export { saveSchema } from './save-schema.ts';
export { default as SettingsDialog } from './SettingsDialog.svelte';
export { default as Summary } from './Summary.svelte';
export { resultWords } from './words.ts';
