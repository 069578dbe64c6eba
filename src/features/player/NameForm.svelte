<script lang="ts">
  import { messageOf } from '#client/faults.ts';
  import { nameFault, tidyName } from '#formats/names.ts';

  interface Props {
    label: string;
    action: string;
    name?: string;
    /** The page reloads once it is done, or shows what it throws. */
    onname: (name: string) => Promise<void>;
  }

  let { label, action, name = '', onname }: Props = $props();
  const id = $props.id();
  let fault = $state<string>();
  let isBusy = $state(false);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    fault = nameFault(tidyName(name));
    if (fault) return;
    isBusy = true;
    try {
      await onname(tidyName(name));
      location.reload();
    } catch (error) {
      fault = messageOf(error);
      isBusy = false;
    }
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
    <button class="button" aria-busy={isBusy}>{action}</button>
  </div>
  <p id="{id}-fault" class="fault" role="status">{fault}</p>
</form>
