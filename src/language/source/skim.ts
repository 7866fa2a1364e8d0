import { CST, Lexer } from 'yaml';
import { isOneOf, NODE_KEYS } from '../vocabulary.js';
import { MAX_STEPS, maxNesting, tooDeep, tooManySteps } from './limits.js';

/** Below this the parser is quick whatever the text. */
const SKIM_FROM_CHARS = 100_000;

/** A token that is neither space nor comment. `text` is a scalar's without its quotes. */
interface Word {
  readonly type: CST.TokenType | null;
  readonly text: string;
  /** Only for the first of a line. */
  readonly indent?: number;
}

/** An anchor whose node is being read. */
interface Anchor {
  readonly name: string;
  readonly stepsBefore: number;
  /** How many brackets are open around the node. */
  readonly depth: number;
  readonly first: Word;
}

/** Refuses from its tokens alone a large text that would take seconds to parse. `checkExtent` has the last word. */
export function skim(text: string, maxDepth: number): void {
  if (text.length < SKIM_FROM_CHARS) return;
  const count = new StepCount();
  let dashesInRow = 0;
  for (const word of wordsOf(text)) {
    count.add(word);
    if (word.indent !== undefined) dashesInRow = 0;
    if (word.type === 'seq-item-ind' || word.type === 'explicit-key-ind') dashesInRow++;
    if (count.steps > MAX_STEPS) throw tooManySteps();
    if (count.brackets.length + dashesInRow > maxNesting(maxDepth)) throw tooDeep(maxDepth);
  }
}

function* wordsOf(text: string): Generator<Word> {
  let indent: number | undefined = 0;
  let scalarAhead: 'plain' | 'block' | undefined;
  let isBlockScalar = false;
  for (const token of new Lexer().lex(text)) {
    const type = scalarAhead ? 'scalar' : CST.tokenType(token);
    if (scalarAhead === 'block') [scalarAhead, isBlockScalar, indent] = [undefined, false, 0];
    else if (token === CST.SCALAR) scalarAhead = isBlockScalar ? 'block' : 'plain';
    else if (type === 'newline') indent = 0;
    else if (type === 'space') indent = indent === undefined ? undefined : token.length;
    else if (type !== 'comment' && type !== 'doc-mode') {
      const isQuoted = type === 'double-quoted-scalar' || type === 'single-quoted-scalar';
      yield isQuoted ? { type: 'scalar', text: token.slice(1, -1), indent } : { type, text: token, indent };
      [scalarAhead, isBlockScalar, indent] = [undefined, type === 'block-scalar-header', undefined];
    }
  }
}

/** Counts the items of lists that hold a step's key, and each alias as the steps of its anchor. */
class StepCount {
  steps = 0;
  readonly brackets: string[] = [];
  private readonly open: Anchor[] = [];
  private readonly stepsOf = new Map<string, number>();
  private previous?: Word;
  /** What began the item that is being read, until that has been counted. */
  private itemStart?: Word;

  add(word: Word): void {
    const { type, text } = word;
    const { previous, brackets } = this;
    this.closeAnchorsBefore(word);
    if (previous?.type === 'anchor' && (text === '[' || text === '{' || word.indent !== undefined)) {
      const name = previous.text.slice(1);
      this.open.push({ name, stepsBefore: this.steps, depth: brackets.length, first: word });
    }
    if (type === 'flow-seq-start' || type === 'flow-map-start') brackets.push(text);
    if (type === 'flow-seq-end' || type === 'flow-map-end') brackets.pop();

    const inList = brackets.at(-1) === '[' && (type === 'flow-seq-start' || type === 'comma');
    if (inList || type === 'seq-item-ind' || type === 'anchor') this.itemStart = word;
    else if (type === 'alias') this.steps += this.stepsOf.get(text.slice(1)) ?? 0;
    else if (this.itemStart && this.namesStep(word))
      [this.steps, this.itemStart] = [this.steps + 1, undefined];
    this.previous = word;
  }

  private namesStep({ type, text }: Word): boolean {
    if (type === 'map-value-ind') return isOneOf(NODE_KEYS, this.previous?.text);
    return this.previous === this.itemStart && (text === 'break' || text === 'continue');
  }

  private closeAnchorsBefore(word: Word): void {
    for (let anchor = this.open.at(-1); anchor && this.hasEnded(anchor, word); anchor = this.open.at(-1)) {
      this.stepsOf.set(anchor.name, this.steps - anchor.stepsBefore);
      this.open.pop();
    }
  }

  private hasEnded({ depth, first }: Anchor, { type, indent }: Word): boolean {
    if (this.brackets.length > depth) return false;
    if (first.indent === undefined || first.text === '[' || first.text === '{') return true;
    // A list may stand level with its key, so there the next key ends it.
    const endsList = first.type === 'seq-item-ind' && type !== 'seq-item-ind';
    return indent !== undefined && (indent < first.indent || (indent === first.indent && endsList));
  }
}
