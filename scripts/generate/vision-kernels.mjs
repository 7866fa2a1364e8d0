// Compiles the SIMD kernels into a module that holds them as text, so that no bundler or path can lose them.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const SOURCE = new URL('../../src/vision/assembly/kernels.ts', import.meta.url);
const TARGET = new URL('../../src/vision/generated/kernels.ts', import.meta.url);
const OPTIONS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--importMemory', '--noAssert'];

export default async function () {
  const source = readFileSync(SOURCE, 'utf8');
  const { version } = createRequire(import.meta.url)('assemblyscript/package.json');
  const stamp = `// ${createHash('sha256')
    .update([source, version, ...OPTIONS].join())
    .digest('hex')}\n`;
  if (existsSync(TARGET) && readFileSync(TARGET, 'utf8').startsWith(stamp)) return;

  const code = Buffer.from(await compile(source)).toString('base64');
  const partial = new URL(`${TARGET.href}.${process.pid}`);
  mkdirSync(new URL('.', TARGET), { recursive: true });
  writeFileSync(partial, `${stamp}export const KERNELS_BASE64 = '${code}';\n`);
  renameSync(partial, TARGET);
}

async function compile(source) {
  const { main } = await import('assemblyscript/asc');
  // Node 20 does not inline WebAssembly calls, and TypeScript tools reject the decorator in the source.
  const inlined = source.replace(/^function /gm, '@inline function ');
  let binary;
  const { error, stderr } = await main(['kernels.ts', '--outFile', 'kernels.wasm', ...OPTIONS], {
    readFile: (name) => (name === 'kernels.ts' ? inlined : null),
    writeFile: (_, contents) => void (binary = contents),
  });
  if (error) throw new Error(`the vision kernels do not compile:\n${stderr}`);
  return binary;
}
