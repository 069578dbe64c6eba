<script lang="ts">
  interface Props {
    label: string;
    action: string;
    name?: string;
    onname: (name: string) => void;
  }

  let { label, action, name = '', onname }: Props = $props();
  const id = $props.id();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onname(name.trim());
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
      maxlength="160"
      bind:value={name}
    />
    <button class="button">{action}</button>
  </div>
</form>
