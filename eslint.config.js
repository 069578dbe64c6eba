import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import { join } from 'node:path';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'tests/**', 'functions/testing/**'];
const IMPURE = 'The engine takes time and seeds as arguments.';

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
      ],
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
