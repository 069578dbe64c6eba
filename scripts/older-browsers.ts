/** Builds script and styles for the browsers of .browserslistrc. */
import browserslist from 'browserslist';
import { AtRule, type Plugin } from 'postcss';

/** As the bundler names them, such as "safari15.4". */
export const TARGETS = (browserslist.loadConfig({ path: import.meta.dirname }) ?? []).map((query) =>
  query.replace('ios_saf', 'ios').replace(' >= ', ''),
);

const CONTAINER_LENGTH = /(-?[\d.]+)cq(w|i|h|min|max)\b/g;
const MEASURED: Record<string, string> = {
  w: 'var(--cqw, 1vw)',
  i: 'var(--cqw, 1vw)',
  h: 'var(--cqh, 1vh)',
  min: 'min(var(--cqw, 1vw), var(--cqh, 1vh))',
  max: 'max(var(--cqw, 1vw), var(--cqh, 1vh))',
};

/**
 * What the bundler can't lower for Safari 15. A rule that uses containers gets a twin with
 * variables in place of their units, which src/client/container-units.ts fills in.
 */
export const safari15Styles: Plugin = {
  postcssPlugin: 'safari-15',
  OnceExit(root) {
    root.walkDecls((declaration) => {
      // Before 16.2, lightness must be a percentage.
      declaration.value = declaration.value.replace(
        /oklch\((0\.\d+) /g,
        (_, lightness: string) => `oklch(${Number((100 * Number(lightness)).toFixed(2))}% `,
      );
    });
    const twins = new Set();
    root.walkRules((rule) => {
      if (twins.has(rule) || !/\dcq|container-type/.test(rule.toString())) return;
      // The whole rule is repeated, so that its declarations still override each other in order.
      const twin = rule.clone();
      twins.add(twin);
      twin.walkDecls((declaration) => {
        const { prop, value } = declaration;
        if (prop === 'container-type') {
          declaration.cloneBefore({ prop: 'contain', value: value === 'size' ? 'size' : 'none' });
          declaration.prop = '--container';
        }
        declaration.value = value.replace(
          CONTAINER_LENGTH,
          (_, count: string, unit: string) => `calc(${count} * ${MEASURED[unit]})`,
        );
      });
      const params = 'not (container-type: size)';
      rule.after(new AtRule({ name: 'supports', params }).append(twin));
    });
  },
};
