<script lang="ts">
  import type { Lesson } from './lessons.ts';

  const { lesson }: { lesson: Lesson } = $props();
</script>

<section>
  <h2>{lesson.title}: how it works</h2>
  <ol>
    {#each lesson.rules as rule (rule)}<li>{rule}</li>{/each}
  </ol>
  <p class="muted">{lesson.upshot}</p>
</section>

<style>
  h2 {
    font-size: 1.25rem;
  }
  ol {
    margin: 0.5rem 0;
    padding-left: 1.3rem;
  }
  li + li {
    margin-top: 0.25rem;
  }
  li::marker {
    color: var(--accent-text);
    font-weight: 700;
  }
</style>
