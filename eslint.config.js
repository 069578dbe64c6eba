import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import compat from 'eslint-plugin-compat';
import esx from 'eslint-plugin-es-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import { join } from 'node:path';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'tests/**', 'functions/testing/**'];
const IMPURE = 'The engine takes time and seeds as arguments.';
/** What Safari 15.4 lacks, and the plugins below can't see. */
const TOO_NEW = ['checkVisibility', 'requestSubmit', 'roundRect', 'showPicker', 'showPopover'];
/** Newer than ES2022, but in Safari 15.4 itself or in src/client/polyfills.js. */
const AVAILABLE = [
  'array-prototype-findlast-findlastindex',
  'array-prototype-toreversed',
  'array-prototype-tosorted',
  'array-prototype-tospliced',
  'array-prototype-with',
  'string-prototype-iswellformed',
];

export default defineConfig(
  includeIgnoreFile(join(import.meta.dirname, '.gitignore')),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  svelte.configs.recommended,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
    },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  // The linter can't see the types of one component from another. svelte-check can, and does.
  {
    files: ['**/*.svelte'],
    rules: Object.fromEntries(
      ['argument', 'assignment', 'call', 'member-access', 'return'].map((use) => [
        `@typescript-eslint/no-unsafe-${use}`,
        'off',
      ]),
    ),
  },
  // These files are in no TypeScript project, or in one that only `astro check` can read.
  {
    files: ['**/*.{js,mjs,cjs,astro}', '**/*.astro/*.ts', ...TESTS],
    extends: [ts.configs.disableTypeChecked],
  },
  {
    files: ['**/*.{js,mjs,cjs}', ...TESTS],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    files: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or the test ends before the property is tried.',
        },
        {
          selector: "MemberExpression[property.name='waitForTimeout']",
          message: 'A fixed wait is slow or flaky. Wait for a condition, or move page.clock.',
        },
      ],
    },
  },
  // Whatever a page can load must run on the browsers of .browserslistrc.
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: ['src/cli/**', ...TESTS],
    extends: [compat.configs['flat/recommended'], esx.configs['flat/restrict-to-es2022']],
    settings: { polyfills: ['AbortSignal.timeout', 'URL.canParse'] },
    rules: {
      ...Object.fromEntries(AVAILABLE.map((name) => [`es-x/no-${name}`, 'off'])),
      'es-x/no-regexp-lookbehind-assertions': 'error',
      'no-restricted-properties': ['error', ...TOO_NEW.map((property) => ({ property }))],
    },
  },
  {
    files: ['src/engine/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: IMPURE }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: IMPURE },
      ],
    },
  },
);
