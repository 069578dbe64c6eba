import { messageOf } from '#client/faults.ts';
import { encodeMask } from '#engine/cells/masks/bitmap.ts';
import { trimmed } from '#formats/masks/bitmaps.ts';
import { NO_OUTLINE, type Fields } from './fields.ts';
import type { Maker } from './maker.svelte.ts';
import { savedPainting } from './painting.ts';
import { tracing } from './workers.ts';

export type Source = 'shape' | 'word' | 'picture' | 'paint';

function paintedMask(): string {
  const painted = trimmed(savedPainting());
  return painted ? encodeMask(painted) : '';
}

/** Where the maze's outline comes from. Each source keeps what it was last given. */
export class Outliner {
  source = $state<Source>('shape');
  pictureFault = $state('');
  isTracing = $state(false);
  private readonly kept: Partial<Record<Source, Fields>> = {};
  private readonly maker: Maker;

  constructor(maker: Maker) {
    this.maker = maker;
  }

  /** Takes up the outline of options that came from an address. */
  restore(): void {
    const { word, mask } = this.maker.fields;
    if (word) this.source = 'word';
    else if (mask) this.source = mask === paintedMask() ? 'paint' : 'picture';
  }

  choose(source: Source): void {
    const { shape, word, mask } = this.maker.fields;
    this.kept[this.source] = { shape, word, mask };
    this.source = source;
    this.use(source === 'paint' ? { mask: paintedMask() } : this.kept[source]);
  }

  use(outline?: Fields): void {
    this.maker.change({ ...NO_OUTLINE, ...outline });
  }

  async trace(picture: Blob): Promise<void> {
    if (!this.maker.fields.tiling) this.maker.chooseLook('square');
    this.choose('picture');
    this.pictureFault = '';
    this.isTracing = true;
    try {
      const mask = await tracing.run(picture);
      if (!mask) return;
      this.kept.picture = { mask };
      if (this.source === 'picture' && this.maker.fields.tiling) this.use({ mask });
    } catch (error) {
      this.pictureFault = messageOf(error);
    }
    this.isTracing = false;
  }
}
