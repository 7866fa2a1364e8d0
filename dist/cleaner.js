import { cleaner } from './index.js';

await cleaner();
