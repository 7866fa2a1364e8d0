// Its binaries are several megabytes for each system, so xa11y is not shipped.
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const XA11Y = { name: '@crowecawcaw/xa11y', version: '0.15.4' };

/** Where the Action installs it. */
export function xa11yFolder(): string | undefined {
  const { RUNNER_TEMP } = process.env;
  return RUNNER_TEMP && path.join(RUNNER_TEMP, 'sightloop-xa11y');
}

/** It lies beside Sightloop or the tests, or in that folder. */
export function findXa11y(): string | undefined {
  const here = fileURLToPath(import.meta.url);
  const paths = [path.dirname(here), process.cwd(), xa11yFolder() ?? []].flat();
  try {
    return createRequire(here).resolve(XA11Y.name, { paths });
  } catch {
    return undefined;
  }
}
