import { serve } from '#client/background.ts';
import { encodeMask } from '#engine/cells/masks/bitmap.ts';
import { loadMaskFonts, textMask } from '#formats/masks/text.ts';
import { SITE_FONTS } from '#formats/script-fonts.ts';

serve(async (word: string): Promise<string> => {
  await loadMaskFonts(word, SITE_FONTS);
  return encodeMask(textMask(word));
});
