<script lang="ts">
  import Dialog from './Dialog.svelte';

  interface Question {
    title: string;
    /** What would be lost. */
    text: string;
    /** The buttons' words. Each names what it does, such as "End game" and "Keep playing". */
    yes: string;
    no?: string;
  }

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
