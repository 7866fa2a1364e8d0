// Writes the git-ignored `generated/` folders that the source imports: one script in generate/ for each.
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export default async function generate() {
  const folder = new URL('generate/', import.meta.url);
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.mjs'))) {
    await (await import(new URL(name, folder).href)).default();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await generate();
