import { serve } from '#client/background.ts';
import { searchClearing } from '#engine/pawnfall/search.ts';

serve(searchClearing);
