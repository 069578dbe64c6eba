<!-- A row of buttons, of which the chosen ones stay pressed. -->
<script lang="ts" generics="Item">
  interface Props {
    legend: string;
    items: readonly Item[];
    nameOf: (item: Item) => string;
    isChosen: (item: Item) => boolean;
    onchoose: (item: Item) => void;
  }

  const { legend, items, nameOf, isChosen, onchoose }: Props = $props();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div class="row">
    {#each items as item (item)}
      <button class="button quiet" aria-pressed={isChosen(item)} onclick={() => onchoose(item)}>
        {nameOf(item)}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    padding: 0 0 0.25rem;
    font-weight: 650;
  }
  .row {
    gap: 0.35rem;
  }
  .button {
    min-width: 2.75rem;
    padding: 0 0.7rem;
    font-weight: 550;
  }
</style>
