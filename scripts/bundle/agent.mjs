// The program of the HTTP agent's worker processes. src/server/worker/worker.ts starts it.
import path from 'node:path';
import { write } from './lib/ncc.mjs';

export default async function (dist) {
  write(
    path.join(dist, 'agent-worker.js'),
    "import { agentWorker } from './index.js';\n\nawait agentWorker();\n",
  );
}
