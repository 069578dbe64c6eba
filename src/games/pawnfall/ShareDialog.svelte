<script lang="ts">
  import CopyButton from '#components/ui/CopyButton.svelte';
  import Dialog from '#components/ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Share this layout" {onclose}>
  <label>
    This link gives a friend the same pawns and the same par.
    <input
      type="text"
      readonly
      value={location.href}
      onfocus={(event) => event.currentTarget.select()}
    />
  </label>
  <div class="row"><CopyButton label="Copy link" share="Share" text={location.href} /></div>
</Dialog>

<style>
  input {
    margin: 0.75rem 0;
  }
</style>
