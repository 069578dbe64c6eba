import { walkOn, type Course, type Footprint } from '#engine/play/course.ts';

/** `walkOn` for moves that change at their end: a step on a long trail does not retrace it. */
export function trailTracker(course: Course): (moves: string) => Footprint[] {
  let walked = '';
  let trail = walkOn(course, '');
  return (moves) => {
    if (moves.startsWith(walked)) {
      trail = trail.concat(walkOn(course, moves.slice(walked.length), trail.at(-1)).slice(1));
    } else if (walked.startsWith(moves)) trail = trail.slice(0, moves.length + 1);
    else trail = walkOn(course, moves);
    walked = moves;
    return trail;
  };
}
