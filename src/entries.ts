// The root of the bundle. Each entry is a chunk of its own, so none pays for another's code.
export * from './index.js';
export const cleaner = async (): Promise<void> => (await import('./system/cleaner.js')).main();
export const xa11y = async (): Promise<void> =>
  (await import('./desktop/controls/xa11y/child-main.js')).main();
export const cli = async (): Promise<void> => (await import('./cli/main.js')).main();
export const agentWorker = async (): Promise<void> => (await import('./server/worker/main.js')).main();
export const action = async (): Promise<void> => (await import('./action/main.js')).main();
