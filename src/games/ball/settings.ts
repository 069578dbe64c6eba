/** What the page shows. Its address holds all of it, and the same text is what is saved. */
import * as v from 'valibot';
import { attempt } from '#client/attempt.ts';
import { saved } from '#client/saved.ts';
import { readBallHeight, readBallRatio, type Ball } from '#engine/ball/bounces.ts';
import {
  DEFAULT_DIAGRAM,
  readDiagramHeight,
  readFeetHeight,
  readMark,
  type DiagramOptions,
} from '#engine/ball/diagrams.ts';
import { refusal } from '#engine/typed-text.ts';

export const DIAGRAM_KINDS = ['horizontal', 'vertical'] as const;

export interface DiagramSettings extends DiagramOptions {
  kind: (typeof DIAGRAM_KINDS)[number];
}

export interface Settings {
  ball: Ball;
  diagram: DiagramSettings;
}

export const savedQuery = saved('ball/query', v.string());

function readKind(text: string): DiagramSettings['kind'] {
  const kind = DIAGRAM_KINDS.find((name) => name === text);
  if (!kind) throw refusal('A diagram is vertical or horizontal', text);
  return kind;
}

/** A value that is missing or bad gives way to its default, and the others are kept. */
export function readQuery(text: string, defaultBall: Ball): { settings: Settings; fault: string } {
  const query = new URLSearchParams(text);
  const faults: string[] = [];
  function valueOf<Value>(name: string, read: (text: string) => Value, otherwise: Value): Value {
    const given = query.get(name);
    const { value, fault } = attempt(() => (given === null ? otherwise : read(given)));
    if (fault) faults.push(fault);
    return value ?? otherwise;
  }
  const settings: Settings = {
    ball: {
      height: valueOf('height', readBallHeight, defaultBall.height),
      ratio: valueOf('ratio', readBallRatio, defaultBall.ratio),
    },
    diagram: {
      kind: valueOf('diagram', readKind, DIAGRAM_KINDS[0]),
      height: valueOf('firstHeight', readDiagramHeight, DEFAULT_DIAGRAM.height),
      feetHeight: valueOf('feetHeight', readFeetHeight, DEFAULT_DIAGRAM.feetHeight),
      peak: valueOf('peak', (mark) => readMark(mark, 'peak'), DEFAULT_DIAGRAM.peak),
      path: valueOf('path', (mark) => readMark(mark, 'path'), DEFAULT_DIAGRAM.path),
    },
  };
  return { settings, fault: faults.join(' ') };
}

/** The diagram's values are left out while they are the defaults. */
export function queryOf({ ball, diagram }: Settings): string {
  const query = new URLSearchParams({ height: String(ball.height), ratio: String(ball.ratio) });
  const optional = [
    ['diagram', diagram.kind, DIAGRAM_KINDS[0]],
    ['firstHeight', diagram.height, DEFAULT_DIAGRAM.height],
    ['feetHeight', diagram.feetHeight, DEFAULT_DIAGRAM.feetHeight],
    ['peak', diagram.peak, DEFAULT_DIAGRAM.peak],
    ['path', diagram.path, DEFAULT_DIAGRAM.path],
  ] as const;
  for (const [name, value, usual] of optional) if (value !== usual) query.set(name, String(value));
  return query.toString();
}

export const hasSettings = (text: string): boolean =>
  ['height', 'ratio', 'diagram', 'firstHeight', 'feetHeight', 'peak', 'path'].some((name) =>
    new URLSearchParams(text).has(name),
  );
