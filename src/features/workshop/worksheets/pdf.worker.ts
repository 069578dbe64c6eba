import { serve } from '../../../client/background.ts';
import type { WorksheetOptions } from '../../../formats/write/worksheets/options.ts';
import { writeWorksheets } from '../../../formats/write/worksheets/pdf.ts';

serve(async (options: WorksheetOptions, onProgress): Promise<Blob> => {
  const bytes = await writeWorksheets(options, { onProgress });
  return new Blob([bytes], { type: 'application/pdf' });
});
