<script lang="ts">
  import Dialog from './Dialog.svelte';
  import type { Question } from './question.ts';

  const { question, onanswer }: { question: Question; onanswer: (isYes: boolean) => void } =
    $props();
  let isYes = false;
</script>

<Dialog title={question.title} onclose={() => onanswer(isYes)}>
  <p>{question.text}</p>
  <!-- The safe answer comes first, and so has the focus. -->
  <form class="row" method="dialog">
    <button class="button">{question.no ?? 'Cancel'}</button>
    <button class="button primary" onclick={() => (isYes = true)}>{question.yes}</button>
  </form>
</Dialog>

<style>
  p {
    margin-bottom: 1rem;
    overflow-wrap: anywhere;
  }
</style>
