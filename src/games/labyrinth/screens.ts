export { default as Guide } from './play/Guide.svelte';
export { default as NextSteps } from './screens/NextSteps.svelte';
export { default as PracticeDialog } from './screens/PracticeDialog.svelte';
export { default as ResultCard } from './screens/ResultCard.svelte';
export { saveSchema } from './screens/save-schema.ts';
export { default as SettingsDialog } from './screens/SettingsDialog.svelte';
export { default as Summary } from './screens/Summary.svelte';
export { resultWords } from './screens/words.ts';
