import type { Board } from '../../engine/pawnfall/board.ts';
import { searchClearing } from '../../engine/pawnfall/search.ts';

addEventListener('message', ({ data }: MessageEvent<Board>) => postMessage(searchClearing(data)));
