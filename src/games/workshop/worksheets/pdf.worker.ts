import { serve } from '../../../client/background.ts';
import type { WorksheetOptions } from '../../../export/worksheets/options.ts';
import { writeWorksheets } from '../../../export/worksheets/pdf.ts';

serve(async (options: WorksheetOptions, onProgress): Promise<Blob> => {
  const bytes = await writeWorksheets(options, { onProgress });
  return new Blob([bytes], { type: 'application/pdf' });
});
