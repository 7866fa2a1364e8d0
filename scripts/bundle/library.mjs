// The library's entry, and its declarations as one file that needs no other package.
import path from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { root, write } from './lib/ncc.mjs';

const NAMES = 'EnvironmentError, InvalidInput, openSession, runSuite, StepError, UsageError';

export default async function (dist) {
  write(path.join(dist, 'library.js'), `export { ${NAMES} } from './index.js';\n`);
  const bundle = await rollup({
    input: path.join(root, 'src/index.ts'),
    // TypeScript otherwise writes members in the order that it met them, which changes from build to build.
    plugins: [
      dts({ tsconfig: path.join(root, 'tsconfig.json'), compilerOptions: { stableTypeOrdering: true } }),
    ],
    maxParallelFileOps: 1,
    onwarn: () => undefined,
  });
  const { output } = await bundle.generate({ format: 'es' });
  const libraries = ['es2020', 'esnext.disposable'].map((name) => `/// <reference lib="${name}" />\n`);
  write(path.join(dist, 'library.d.ts'), libraries.join('') + output[0].code);
}
