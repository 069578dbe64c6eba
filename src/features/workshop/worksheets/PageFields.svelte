<!-- How the pages look. -->
<script lang="ts">
  import { PICTURE_NAMES, PICTURES } from '#formats/print/pictures/index.ts';
  import { PAPERS, PER_PAGE, type Paper } from '#formats/print/settings.ts';
  import Choice from './Choice.svelte';
  import {
    canBeBook,
    changeForm,
    changePage,
    isBook,
    isOwnComputer,
    pageOf,
    siteOf,
    type Form,
  } from './form.ts';
  import Tick from './Tick.svelte';
  import Typed from './Typed.svelte';

  const { form }: { form: Form } = $props();

  const PAPER_WORDS: Record<Paper, string> = {
    a4: 'A4',
    letter: 'Letter',
    a5: 'A5',
    '6x9': '6 × 9 in',
    '8x10': '8 × 10 in',
    '8.5x8.5': '8.5 × 8.5 in',
  };
  const MARKS = [
    ['arrows', 'Arrows'],
    ['pictures', 'All pictures'],
    ...PICTURE_NAMES.map((name) => [name, PICTURES[name].title] as const),
  ] as const;
  const ANSWERS = [
    ['back', 'At the back'],
    ['apart', 'Own file'],
    ['none', 'None'],
  ] as const;
  const STOCKS = [
    ['white', 'White'],
    ['cream', 'Cream'],
  ] as const;

  const page = $derived(pageOf(form));
</script>

<Typed isWide label="Title" value={form.title} onchange={(title) => changeForm({ title })} />
{#if canBeBook(form)}
  <div class="wide">
    <Tick
      label="A book, with a title page and a cover"
      value={form.book}
      onchange={(book) => changeForm({ book })}
    />
  </div>
{/if}
{#if isBook(form)}
  <Typed label="Author" value={form.author} onchange={(author) => changeForm({ author })} />
  <Choice
    label="Paper’s colour"
    value={form.stock}
    options={STOCKS}
    onchange={(stock) => changeForm({ stock })}
  />
{/if}
<Choice
  label="Paper"
  value={page.paper}
  options={PAPERS.map((paper) => [paper, PAPER_WORDS[paper]] as const)}
  onchange={(paper) => changePage(form, { paper })}
/>
<Choice
  label="To a page"
  value={form.perPage}
  options={PER_PAGE.map((count) => [count, String(count)] as const)}
  onchange={(perPage) => changeForm({ perPage })}
/>
<Choice
  label="Start and finish"
  value={form.marks}
  options={MARKS}
  onchange={(marks) => changeForm({ marks })}
/>
<Choice
  label="Answers"
  value={form.answers}
  options={ANSWERS}
  onchange={(answers) => changeForm({ answers })}
/>
<div class="wide row">
  <Tick
    label="Name line"
    value={page.nameLine}
    onchange={(nameLine) => changePage(form, { nameLine })}
  />
  <Tick
    label="Black ink only"
    value={page.black}
    onchange={(black) => changePage(form, { black })}
  />
  <Tick label="QR code" value={page.qr} onchange={(qr) => changePage(form, { qr })} />
</div>
{#if page.qr}
  <Typed
    isWide
    label="The codes play the mazes at"
    inputmode="url"
    placeholder={location.origin}
    value={form.site}
    onchange={(site) => changeForm({ site })}
  />
  {#if isOwnComputer(siteOf(form))}
    <p class="wide muted">
      Only this computer can open that address. For phones, give the site’s public one.
    </p>
  {/if}
{/if}

<style>
  .row {
    gap: 0 1rem;
  }
</style>
