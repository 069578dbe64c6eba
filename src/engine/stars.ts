export const MAX_STARS = 3;
export const NEAR_PAR_PERCENT = 15;

/** The most throws or steps that are still within par plus 15%. */
export function nearPar(par: number): number {
  return Math.floor((par * (100 + NEAR_PAR_PERCENT)) / 100);
}

/** One star for finishing, two for par plus 15%, and three for par. */
export function starsFor(count: number, par: number): number {
  return 1 + Number(count <= nearPar(par)) + Number(count <= par);
}
