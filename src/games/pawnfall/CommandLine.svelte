<script lang="ts">
  import { attempt } from '#client/attempt.ts';
  import { clamp } from '#client/clamp.ts';
  import { obey } from './obey.ts';
  import { savedCommands } from './saved-games.ts';
  import type { Session } from './session.svelte.ts';

  const { session }: { session: Session } = $props();

  const KEPT_COMMANDS = 50;

  let field: HTMLInputElement;
  /** Its identity changes with every move or undo, which clears the refusal shown before it. */
  const turn = $derived([session.board, session.held]);
  let refusal = $state.raw<{ fault: string; turn: unknown }>();
  const fault = $derived(refusal?.turn === turn ? refusal.fault : '');
  /** How far back the up arrow has gone, and what was in the field before it did. */
  let stepsBack = 0;
  let draft = '';

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const text = field.value.trim();
    savedCommands.update((earlier = []) =>
      text && text !== earlier[0] ? [text, ...earlier].slice(0, KEPT_COMMANDS) : earlier,
    );
    stepsBack = 0;
    refusal = { fault: attempt(() => obey(session, text)).fault, turn };
    // A refused command stays, to be mended or typed over.
    if (fault) field.select();
    else field.value = '';
  }

  function onkeydown(event: KeyboardEvent): void {
    const stride = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!stride) return;
    event.preventDefault();
    if (stepsBack === 0) draft = field.value;
    const texts = [draft, ...(savedCommands.load() ?? [])];
    stepsBack = clamp(stepsBack + stride, 0, texts.length - 1);
    field.value = texts[stepsBack];
  }
</script>

<form {onsubmit}>
  <label class="label" for="command">Command</label>
  <div>
    <input
      bind:this={field}
      id="command"
      type="text"
      placeholder="take 30, throw 1 n, help"
      maxlength="200"
      autocomplete="off"
      autocapitalize="none"
      spellcheck="false"
      enterkeyhint="go"
      aria-invalid={Boolean(fault)}
      aria-describedby="command-fault"
      disabled={!session.game}
      {onkeydown}
      oninput={() => (refusal = undefined)}
    />
    <button class="button" disabled={!session.game}>Run</button>
  </div>
  <p id="command-fault" class="fault" role="alert">{fault}</p>
</form>

<style>
  div {
    display: flex;
    gap: 0.4rem;
    margin: 0.2rem 0;
  }
  p {
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
