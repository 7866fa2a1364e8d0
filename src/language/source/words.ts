import { CST, Lexer } from 'yaml';

/** A token that is neither space nor comment. `text` is a scalar's without its quotes. */
export interface Word {
  readonly type: CST.TokenType | null;
  readonly text: string;
  /** Only for the first of a line. */
  readonly indent?: number;
}

export function* wordsOf(text: string): Generator<Word> {
  let indent: number | undefined = 0;
  let [isScalarAhead, isBlockScalar] = [false, false];
  for (const token of new Lexer().lex(text)) {
    const type = isScalarAhead ? 'scalar' : CST.tokenType(token);
    if (token === CST.SCALAR) isScalarAhead = true;
    else if (type === 'block-scalar-header') isBlockScalar = true;
    else if (type === 'newline') indent = isBlockScalar ? indent : 0;
    else if (type === 'space') indent = indent === undefined ? undefined : token.length;
    else if (type !== 'comment' && type !== 'doc-mode') {
      const isQuoted = type === 'double-quoted-scalar' || type === 'single-quoted-scalar';
      yield isQuoted ? { type: 'scalar', text: token.slice(1, -1), indent } : { type, text: token, indent };
      // A block of text holds its own line ends.
      indent = isBlockScalar ? 0 : undefined;
      isScalarAhead = isBlockScalar = false;
    }
  }
}
