import vm from 'node:vm';

const TIME_LIMIT_MS = 1000;
const REMEMBERED_ANSWERS = 20_000;
const LONGEST_REMEMBERED = 500;

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A regular expression is malformed, or too slow to use. */
export class PatternError extends Error {
  constructor(
    readonly code: 'INVALID_VALUE' | 'LIMIT_EXCEEDED',
    message: string,
  ) {
    super(message);
  }
}

/** Unicode mode gives `\p{L}`, but refuses harmless escapes such as `\-`, so it is only preferred. */
export function compilePattern(source: string, flags = ''): RegExp {
  let reason = '';
  for (const mode of ['gu', 'g']) {
    try {
      return new RegExp(source, mode + flags);
    } catch (error) {
      reason = String(error).split(': ').at(-1) ?? '';
    }
  }
  throw new PatternError(
    'INVALID_VALUE',
    `/${source}/ is not a regular expression (${reason}). Put \\ before a bracket or sign that is meant literally`,
  );
}

let sandbox: { readonly context: vm.Context; readonly script: vm.Script } | undefined;

const answers = new Map<string, readonly Span[]>();

/** Every match. A guarded search starts a thread, and a wait asks about the same lines at every look. */
export function spansOf(pattern: RegExp, text: string): readonly Span[] {
  if (text.length > LONGEST_REMEMBERED) return searchGuarded(pattern, text);
  if (answers.size >= REMEMBERED_ANSWERS) answers.clear();
  const question = `${String(pattern)}\n${text}`;
  const spans = answers.get(question) ?? searchGuarded(pattern, text);
  answers.set(question, spans);
  return spans;
}

/** Only a script's timeout can stop a pattern that backtracks for ever. */
function searchGuarded(pattern: RegExp, text: string): Span[] {
  sandbox ??= { context: vm.createContext(), script: new vm.Script('search()') };
  sandbox.context.search = (): Span[] =>
    Array.from(text.matchAll(pattern), (match) => ({
      start: match.index,
      end: match.index + match[0].length,
    }));
  try {
    return sandbox.script.runInContext(sandbox.context, { timeout: TIME_LIMIT_MS }) as Span[];
  } catch (error) {
    if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new PatternError(
      'LIMIT_EXCEEDED',
      `the regular expression /${pattern.source}/ ran for over ${TIME_LIMIT_MS} ms. Avoid nested repeats such as (a+)+`,
    );
  }
}
