import { escapeLog, jsonForLog } from '../system/escape.js';

export function print(text: string): void {
  process.stdout.write(`${escapeLog(text)}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${escapeLog(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${jsonForLog(value)}\n`);
}
