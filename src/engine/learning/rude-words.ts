/** Finds rude English words in a grid of letters. The list is part of what a seed gives. */
import type { Neighbours } from './route.ts';

/** Each letter is moved 13 places, so that the source can be shown in class. */
const WORDS =
  'nob nany nahf nefr nff onyyf onfgneq ovgpu obyybpx obare obbo ohttre ohz ohgg puvax pyvg pbpx pbba penc phz phag qntb qnza qvpx qvyqb qbhpur qlxr rerpg snt sneg spx srpx shp shx tbbx ubzb ubbxre ubeal vaprfg wnc wrex wvmm xvxr xxx xabo zvys zvatr anmv arteb avt abapr ahqr betnfz betl cnxv crr cravf crei cvzc cvff cbb cbea cevpx chor chff dhrre encr encvfg ergneq fpng frzra frk funt fuvg fynt fyhg fzhg fcnm fcrez fcvp fchax fhpx gubg gvg gbffre genaal gheq gjng intvan ihyin jnax juber jvyyl jbt jbc jgs kkk'
    .replace(/[a-z]/g, (letter) => String.fromCharCode(97 + ((letter.charCodeAt(0) - 84) % 26)))
    .split(' ');

const WHOLE = new Set(WORDS);
const BEGINNINGS = new Set(
  WORDS.flatMap((word) => Array.from(word, (_, at) => word.slice(0, at + 1))),
);

/** The cells of each rude word that can be read from cell to cell, round any bends. */
export function rudeWordsIn(labels: readonly string[], touching: Neighbours): number[][] {
  const letters = labels.map((label) => label.normalize('NFD').charAt(0).toLowerCase());
  const found: number[][] = [];
  function readOn(cells: number[], text: string): void {
    if (WHOLE.has(text)) found.push(cells);
    for (const next of touching[cells[cells.length - 1]]) {
      const longer = text + letters[next];
      if (BEGINNINGS.has(longer) && !cells.includes(next)) readOn([...cells, next], longer);
    }
  }
  letters.forEach((letter, cell) => BEGINNINGS.has(letter) && readOn([cell], letter));
  return found;
}
