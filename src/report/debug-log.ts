import type { Listener, RunEvent } from '../engine/events.js';
import type { Environment } from '../system/environment.js';
import { escapeLog } from '../system/escape.js';
import type { Redact } from '../system/redact.js';

/** With SIGHTLOOP_DEBUG set, a listener that writes each step, look, wait and input to standard error, with its time. */
export function debugLog(env: Environment, redact: Redact): Listener[] {
  const write: Listener = (event) => {
    const text = describe(event);
    if (text)
      process.stderr.write(`debug ${(performance.now() / 1000).toFixed(3)} ${escapeLog(redact(text))}\n`);
  };
  return /^(|0|false)$/i.test(env.SIGHTLOOP_DEBUG ?? '') ? [] : [write];
}

function describe(event: RunEvent): string | undefined {
  if (event.type === 'stepStart')
    return `step  ${event.step.name} (${event.step.place.file}:${event.step.place.line})`;
  if (event.type === 'look')
    return `look  ${Math.round(event.durationMs)} ms${event.miss ? `: ${event.miss}` : ''}`;
  if (event.type === 'wait')
    return `wait  ${Math.round(event.durationMs)} ms: the program was ${event.doing}`;
  if (event.type === 'ruleFired') return `rule  ${event.rule.name}`;
  return event.type === 'input' ? `input ${JSON.stringify(event.input)}` : undefined;
}
