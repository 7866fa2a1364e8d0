// The program of the child process. nut-js answers a lost display with a segmentation fault, which ends only this.
import { answerParent } from '../../system/child-calls.js';
import { messageOf } from '../../system/errors.js';
import { operationsOn } from './operations.js';

// Ctrl+C reaches the whole process group, and the parent still needs this process to release held keys.
process.on('SIGINT', () => undefined);
process.on('disconnect', () => process.exit());

process.env.NUT_JS_DISABLE_DEFAULT_CLIPBOARD_PROVIDER = 'true';
// The old jimp inside nut-js reads this as it loads, and an ES module has none.
Object.assign(globalThis, { __dirname: '.' });
const loading = import('@nut-tree-fork/nut-js').then(operationsOn);
// A failure to load is reported as the answer to the first request.
loading.catch(() => undefined);
answerParent(loading, messageOf);
