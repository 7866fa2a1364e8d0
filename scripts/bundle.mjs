// Builds dist/, or the folder that SIGHTLOOP_DIST names. Each script in bundle/ adds its own files.
import { transformSync } from 'esbuild';
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { compile, root, write } from './bundle/lib/ncc.mjs';
import fonts from './bundle/fonts.mjs';
import library from './bundle/library.mjs';
import notice from './bundle/notice.mjs';
import nut from './bundle/nut.mjs';
import ocr from './bundle/ocr.mjs';
import schema from './bundle/schema.mjs';
import studio from './bundle/studio.mjs';
import win32 from './bundle/win32.mjs';
import generate from './generate.mjs';

const dist = path.resolve(process.env.SIGHTLOOP_DIST ?? path.join(root, 'dist'));

await generate();
const { code, assets } = await compile('src/entries.ts', { license: 'licenses.txt' });

rmSync(dist, { recursive: true, force: true });
write(path.join(dist, 'index.js'), code);
// ncc also copies the scripts of the transports of Fastify's logger, which is never turned on.
for (const [name, { source }] of Object.entries(assets)) {
  if (name.endsWith('.index.js'))
    write(path.join(dist, name), compact(eager(withoutYamlTracing(String(source)))));
  else if (!name.endsWith('.js')) write(path.join(dist, name), source);
}
write(
  path.join(dist, 'cli.js'),
  "#!/usr/bin/env node\nimport { cli } from './index.js';\n\nawait cli();\n",
  0o755,
);
for (const [file, name] of Object.entries({
  'action.js': 'action',
  'agent-worker.js': 'agentWorker',
  'cleaner.js': 'cleaner',
  'xa11y.js': 'xa11y',
}))
  write(path.join(dist, file), `import { ${name} } from './index.js';\n\nawait ${name}();\n`);
write(
  path.join(dist, 'wayland-relay.py'),
  readFileSync(path.join(root, 'src/desktop/wayland/wayland-relay.py')),
);

// The notice reads the lists of licences that the others write.
for (const part of [fonts, library, nut, ocr, schema, studio, win32, notice]) await part(dist);

/** With either variable set, `yaml` prints its tokens into `--json` output; asking at each token also slows it. */
function withoutYamlTracing(source) {
  return source.replace(/\bnode_process\.env\.LOG_(TOKENS|STREAM)\b/g, 'false');
}

/** Node 20 parses a module twice if it is an arrow function, and once if it is a `function` in brackets. */
function eager(source) {
  return source.replace(/^\/\*\*\*\/ \((\([\w, ]*\)) => \{$/gm, '(function $1 {');
}

/** Reading its code is most of a command's start-up, and ncc does not minify chunks. Names stay, for stack traces. */
function compact(source) {
  const options = {
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: 'none',
    lineLimit: 400,
    target: 'node20',
  };
  return transformSync(source, options).code;
}
