<!-- A player's counter: their colour and their initial. It is as large as the text around it. -->
<script lang="ts">
  import { hueOf } from '#engine/room/ids.ts';

  const { id, name }: { id: string; name: string } = $props();
  const initial = $derived([...new Intl.Segmenter().segment(name)].at(0)?.segment.toUpperCase());
</script>

<span aria-hidden="true" data-initial={initial} style:--hue={hueOf(id)}></span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-content: center;
    width: 1.4em;
    height: 1.4em;
    overflow: hidden;
    border-radius: 50%;
    background: light-dark(oklch(0.5 0.14 var(--hue)), oklch(0.78 0.12 var(--hue)));
    color: var(--card);
    line-height: 1;
    forced-color-adjust: none;
  }
  span::before {
    content: attr(data-initial);
    font-size: 0.82em;
    font-weight: 700;
  }
</style>
