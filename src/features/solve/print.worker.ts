import { serve } from '#client/background.ts';
import { bookletOf, writeWorksheets, type Worksheets } from '#formats/print/worksheets.ts';
import type { WorksheetOptions } from '#formats/print/sets/options.ts';
import { SITE_FONTS } from '#formats/script-fonts.ts';

serve<WorksheetOptions, Worksheets>((options) => writeWorksheets(bookletOf(options, SITE_FONTS)));
