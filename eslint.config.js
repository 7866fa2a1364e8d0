import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import noImportCycles from './scripts/lint/no-import-cycles.mjs';

/** What each folder of src/ may import. `folder` is all of it; `folder/file` is that one module. */
const IMPORTS = {
  system: [],
  vision: [],
  loop: ['system'],
  desktop: ['system', 'vision'],
  language: [
    'system',
    'desktop/controls/controls',
    'desktop/desktop',
    'desktop/display-settings',
    'desktop/keys',
    'desktop/services/services',
    'vision/image-file',
    'vision/vision',
  ],
  engine: [
    'system',
    'language',
    'desktop/desktop',
    'desktop/keys',
    'desktop/no-answer',
    'desktop/services/services',
    'vision/vision',
    'vision/geometry',
    'vision/image-file',
    'vision/snapshot',
    'vision/fields',
    'vision/field-parts',
    'vision/pixels',
    'vision/clear-point',
    'vision/text/matching/phrase',
    'desktop/controls/controls',
  ],
  report: [
    'system',
    'language',
    'engine/events',
    'engine/sight/choice',
    'engine/sight/control-names',
    'engine/sight/control-targets',
    'engine/sight/tree-index',
    'desktop/controls/controls',
    'vision',
  ],
  session: ['system', 'language', 'engine', 'desktop', 'vision'],
  suite: ['system', 'language', 'engine', 'report', 'session', 'desktop', 'vision'],
  library: [
    'system',
    'language',
    'desktop/display-settings',
    'desktop/services/services',
    'engine/events',
    'report',
    'session',
    'suite',
    'vision',
  ],
  server: ['system', 'language', 'report', 'session', 'suite', 'desktop', 'vision'],
  mcp: ['system', 'language', 'report', 'session', 'suite', 'desktop', 'vision'],
  studio: ['system', 'language', 'engine', 'report', 'session', 'desktop', 'vision'],
  explore: ['system', 'language', 'engine', 'report', 'session', 'suite', 'desktop', 'vision'],
  cli: [
    'explore',
    'system',
    'language',
    'report',
    'session',
    'suite',
    'desktop',
    'vision',
    'loop',
    'server',
    'mcp',
    'studio',
  ],
  action: ['system', 'language', 'report', 'session', 'suite', 'desktop', 'loop', 'explore'],
  testing: ['system', 'desktop', 'vision'],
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
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/vision/assembly/**'],
    extends: [ts.configs.strictTypeChecked, ts.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { sightloop: { rules: { 'no-import-cycles': noImportCycles } } },
    rules: {
      'sightloop/no-import-cycles': 'error',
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
  {
    files: ['src/{language,engine,session,suite}/**/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'env', message: 'Take it from the Host.' },
      ],
    },
  },
  // A fake answers at once what the real thing has to wait for.
  { files: ['src/testing/*.ts'], rules: { '@typescript-eslint/require-await': 'off' } },
  Object.entries(IMPORTS).map(([folder, allowed]) => importDirections(folder, allowed)),
);
