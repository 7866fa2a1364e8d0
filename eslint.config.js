import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each folder of src/ may import. `folder` is all of it; `folder/file` is that one module. */
const IMPORTS = {
  system: [],
  vision: [],
  loop: ['system'],
  desktop: ['system', 'vision'],
  language: ['system', 'desktop/keys', 'vision/image-file', 'vision/vision'],
  engine: ['system', 'language', 'desktop/desktop', 'desktop/keys', 'vision/vision', 'vision/geometry'],
  report: ['system', 'language', 'engine/events', 'vision'],
  suite: ['system', 'language', 'engine', 'report', 'desktop', 'vision'],
  server: ['system', 'language', 'report', 'suite', 'desktop', 'vision'],
  cli: ['system', 'language', 'report', 'suite', 'desktop', 'vision', 'loop', 'server'],
  action: ['system', 'language', 'report', 'suite', 'desktop', 'loop'],
};

function importDirections(folder, allowed) {
  const others = Object.keys(IMPORTS).filter((other) => other !== folder);
  const exceptions = allowed.map((name) => (name.includes('/') ? `${name}\\.js` : `${name}/`));
  const unless = exceptions.length > 0 ? `(?!${exceptions.join('|')})` : '';
  const forbidden = [
    {
      regex: `^(\\.\\./)+${unless}(${others.join('|')})/`,
      message: `${folder}/ may import only: ${allowed.join(', ') || 'its own files'}.`,
    },
    ...(folder === 'action' ? [] : [{ regex: '^@actions/', message: 'Only action/ imports @actions/*.' }]),
  ];
  const lazyImports = forbidden.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`,
    message,
  }));
  return {
    files: [`src/${folder}/**/*.ts`],
    rules: {
      'no-restricted-imports': ['error', { patterns: forbidden }],
      'no-restricted-syntax': ['error', ...lazyImports],
    },
  };
}

export default defineConfig(
  { ignores: ['dist', '**/generated', '.tools', 'sightloop-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['src/report/html/browser/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/vision/assembly/**'],
    extends: [ts.configs.strictTypeChecked, ts.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  Object.entries(IMPORTS).map(([folder, allowed]) => importDirections(folder, allowed)),
);
