import { agentWorker } from './index.js';

await agentWorker();
