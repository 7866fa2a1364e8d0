import type { Ending, Failure, RunEvent } from '../../engine/events.js';
import type { Node, Sequence } from '../../language/model.js';
import type { Redact } from '../../system/redact.js';
import type { Ended, LogEntry, Placed } from '../log-record.js';
import { faultOf } from './failure.js';
import type { Figures } from './figures.js';

interface Options {
  readonly sequence: Sequence;
  readonly redact: Redact;
  readonly verbose: boolean;
  readonly figures: Figures;
}

/** Gives the line of events.jsonl, if any, for an event that has been added to `figures`. */
export function logEntries({
  sequence,
  redact,
  verbose,
  figures,
}: Options): (event: RunEvent) => LogEntry | undefined {
  let lastLogged: Failure | undefined;

  const placed = ({ place: { path, file, line }, name }: Node, repeated: boolean): Placed => ({
    path,
    file: file === sequence.file ? undefined : file,
    line,
    name: redact(name),
    repeated: repeated || undefined,
  });

  const ended = ({
    status,
    durationMs,
    appliedDelayMs,
    failure,
  }: Ending): Ended & { appliedDelayMs: number } => {
    lastLogged = failure ?? lastLogged;
    return {
      status,
      durationMs: Math.round(durationMs),
      appliedDelayMs: Math.round(appliedDelayMs),
      error: failure && faultOf(failure),
    };
  };

  return (event) => {
    switch (event.type) {
      case 'stepEnd':
        if (event.repeated && !verbose && event.status !== 'Failed') return undefined;
        return {
          event: 'stepEnd',
          ...placed(event.step, event.repeated),
          kind: event.step.kind,
          ...ended(event),
        };
      case 'blockStart':
        return { event: 'blockStart', ...placed(event.block, event.repeated), blockType: event.block.kind };
      case 'blockEnd':
        return {
          event: 'blockEnd',
          ...placed(event.block, event.repeated),
          blockType: event.block.kind,
          ...ended(event),
          iterations: event.iterations,
          evaluations: event.evaluations,
          branchTaken: figures.branchTaken(event.block),
          stopReason: event.stopReason,
        };
      case 'conditionChecked':
        return { event: event.type, path: event.block.place.path, role: event.role, holds: event.holds };
      case 'branchTaken':
        return { event: event.type, path: event.block.place.path, branch: event.branch };
      case 'iterationEnd': {
        const { block, iterationIndex, decision } = event;
        const durationMs = Math.round(event.durationMs);
        return { event: event.type, path: block.place.path, iterationIndex, decision, durationMs };
      }
      case 'ruleFired': {
        const { evaluations, fired } = figures.ofRule(event.rule);
        const { place, name } = event.rule;
        return { event: event.type, path: place.path, name: redact(name), evaluations, fired };
      }
      case 'ruleFailed': {
        if (event.isFatal || event.failure === lastLogged) return undefined;
        const error = faultOf(event.failure);
        const text = `rule "${redact(event.rule.name)}" failed: ${error.message}`;
        return { event: 'log', path: event.rule.place.path, text, error };
      }
      case 'log':
        return { event: 'log', path: event.step.place.path, text: event.text };
      default:
        return undefined;
    }
  };
}
