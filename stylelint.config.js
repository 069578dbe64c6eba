/** Checks the styles against .browserslistrc. */
const LOWERED_BY_THE_BUILD = ['css-media-range-syntax', 'css-container-query-units', 'css-nesting'];
/** A page works as well where these do nothing. */
const HARMLESS = [
  'css-overscroll-behavior',
  'css-resize',
  'css-touch-action',
  'css3-cursors',
  'css3-cursors-grab',
  'css3-cursors-newer',
  'extended-system-fonts',
  'text-size-adjust',
];

export default {
  plugins: ['stylelint-no-unsupported-browser-features'],
  overrides: [{ files: ['**/*.{svelte,astro}'], customSyntax: 'postcss-html' }],
  rules: {
    'plugin/no-unsupported-browser-features': [
      true,
      { ignorePartialSupport: true, ignore: [...LOWERED_BY_THE_BUILD, ...HARMLESS] },
    ],
    // The plugin has no data for the rest.
    'at-rule-disallowed-list': ['container', 'property', 'scope', 'starting-style'],
    'selector-pseudo-class-disallowed-list': ['popover-open', 'modal', 'open', 'user-invalid'],
    'unit-disallowed-list': ['lh', 'rlh', 'cqb'],
    'declaration-property-value-disallowed-list': [
      { '/^(?!background$|box-shadow$)/': ['/color-mix/'] },
      { message: 'Safari 15 has no color-mix(). Use it only for a tint that can be missed.' },
    ],
  },
};
