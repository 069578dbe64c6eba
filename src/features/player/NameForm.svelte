<script lang="ts">
  import { nameFault, tidyName } from '#formats/names.ts';

  interface Props {
    label: string;
    action: string;
    name?: string;
    onname: (name: string) => void;
  }

  let { label, action, name = '', onname }: Props = $props();
  const id = $props.id();
  let fault = $state<string>();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    fault = nameFault(tidyName(name));
    if (!fault) onname(tidyName(name));
  }
</script>

<form {onsubmit}>
  <label class="label" for={id}>{label}</label>
  <div class="field">
    <input
      {id}
      type="text"
      dir="auto"
      autocomplete="off"
      required
      aria-invalid={fault !== undefined}
      aria-describedby="{id}-fault"
      bind:value={name}
    />
    <button class="button">{action}</button>
  </div>
  <p id="{id}-fault" class="fault" role="status">{fault}</p>
</form>
