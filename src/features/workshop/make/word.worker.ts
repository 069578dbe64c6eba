import { serve } from '#client/background.ts';
import { encodeMask } from '#engine/cells/masks/bitmap.ts';
import { textMask } from '#formats/masks/text.ts';

serve((word: string): string => encodeMask(textMask(word)));
