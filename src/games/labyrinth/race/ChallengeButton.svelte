<script lang="ts">
  import { onMount } from 'svelte';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import { challengeLink } from '../session/links.ts';

  /** The id of a recorded run. */
  const { id }: { id: string } = $props();
  let origin = $state('');

  onMount(() => void (origin = location.origin));
</script>

<CopyButton text={origin + challengeLink(id)} label="Challenge a friend" prefersSheet />
