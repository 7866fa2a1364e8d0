import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { collab, getSyncedVersion, receiveUpdates, sendableUpdates } from '@codemirror/collab';
import { defaultKeymap, history, historyKeymap, insertNewlineKeepIndent } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { ChangeSet, EditorState, StateEffect, StateField, Transaction, type Line } from '@codemirror/state';
import { Decoration, EditorView, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Message, Request, RequestOf, State } from '../protocol.js';
import { completionOf } from './completion.js';
import type { Connection } from './connection.js';

const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: tags.string, color: 'var(--passed)' },
  { tag: [tags.comment, tags.punctuation, tags.separator], color: 'var(--muted)' },
]);

const markLine = StateEffect.define<{ from: number; name: string } | undefined>();
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { changes, effects }) {
    const effect = effects.find((each) => each.is(markLine));
    if (!effect?.is(markLine)) return marks.map(changes);
    const mark = effect.value;
    return Decoration.set(mark ? [Decoration.line({ class: mark.name }).range(mark.from)] : []);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The text, kept in step with the studio's own copy. */
export class Editor {
  readonly view = new EditorView();
  private isPushing = false;
  private afterSync: Request[] = [];
  private shown?: State;
  /** The cursor goes on to the next step once this run has ended, unless the author moves it or types first. */
  private followsRun = false;
  /** The end of what was last written from elsewhere. It stays in view when a panel takes room from the editor. */
  private written?: number;

  /** @param onPending Told whether there are changes that the studio does not have yet. */
  constructor(
    private readonly connection: Connection,
    private readonly onPending: (isPending: boolean) => void,
  ) {
    connection.on('message', (message) => this.receive(message));
    connection.on('online', () => (this.isPushing = false));
    new ResizeObserver(() => this.showWritten()).observe(this.view.dom);
    addEventListener('beforeunload', (event) => {
      if (this.shown && sendableUpdates(this.view.state).length > 0) event.preventDefault();
    });
  }

  run(part: RequestOf<'run'>['part']): void {
    const { doc, selection } = this.view.state;
    const { number, from } = doc.lineAt(selection.main.head);
    this.followsRun = part === 'step' || !this.view.hasFocus;
    this.sendWhenSynced({ type: 'run', part, line: number, column: selection.main.head - from + 1 });
  }

  /** For a request about the text, which must not overtake the last keys. */
  sendWhenSynced(request: Request): void {
    this.afterSync.push(request);
    this.push();
  }

  /** With no column, to the end of the line. */
  goTo(line: number, column = Infinity): void {
    const { from, to } = this.line(line);
    this.view.dispatch({ selection: { anchor: Math.min(to, from + column - 1) }, scrollIntoView: true });
  }

  private receive(message: Message): void {
    const { view } = this;
    if (message.type === 'state') {
      this.show(message.state);
      return;
    }
    if (message.type === 'document') {
      view.setState(this.stateOf(message));
      this.connection.version = () => getSyncedVersion(view.state);
    } else if (message.type === 'updates') {
      const updates = message.updates.map(({ clientID, changes }) => ({
        clientID,
        changes: ChangeSet.fromJSON(changes),
      }));
      const transaction = receiveUpdates(view.state, updates);
      view.dispatch(transaction);
      transaction.changes.iterChangedRanges((_from, _to, _newFrom, end) => (this.written = end));
      this.showWritten();
      this.isPushing = false;
      this.push();
    }
  }

  private showWritten(): void {
    const { view, written } = this;
    if (view.hasFocus || written === undefined) this.written = undefined;
    else view.dispatch({ effects: EditorView.scrollIntoView(Math.min(written, view.state.doc.length)) });
  }

  private push(): void {
    const { state } = this.view;
    const updates = sendableUpdates(state).map(({ clientID, changes }) => ({
      clientID,
      changes: changes.toJSON() as unknown,
    }));
    this.onPending(updates.length > 0);
    if (updates.length === 0) this.afterSync.splice(0).forEach(this.connection.send);
    else this.isPushing ||= this.connection.send({ type: 'edit', version: getSyncedVersion(state), updates });
  }

  private show(state: State): void {
    const { view, shown } = this;
    this.shown = state;
    if (state.isRunning) this.written = undefined;
    const { runningLine, nextLine, failure, problems } = state;
    const number = runningLine ?? nextLine;
    const name =
      runningLine !== undefined
        ? 'running-line'
        : failure && !failure.isOutdated
          ? 'failed-line'
          : 'next-line';
    view.dispatch({
      effects: markLine.of(number === undefined ? undefined : { from: this.line(number).from, name }),
    });
    const hasEnded = shown?.isRunning === true && !state.isRunning;
    if (number !== undefined && hasEnded && this.followsRun) this.goTo(number, state.nextColumn);
    else if (number !== undefined && (state.isRunning || hasEnded) && !view.hasFocus)
      view.dispatch({ effects: EditorView.scrollIntoView(this.line(number).from) });
    if (hasEnded) this.followsRun = false;
    if (JSON.stringify(problems) === JSON.stringify(shown?.problems)) return;
    const diagnostics = problems.map(({ line, column, message, severity }) => {
      const { from, to } = this.line(line);
      return { from: Math.min(from + column - 1, to), to, message, severity };
    });
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }

  private line(number: number): Line {
    const { doc } = this.view.state;
    return doc.line(Math.min(number, doc.lines));
  }

  private stateOf({ text, version, words }: Extract<Message, { type: 'document' }>): EditorState {
    return EditorState.create({
      doc: text,
      // On the first step, so that Step starts there.
      selection: { anchor: /^(.*\n)*?steps:.*\n(\s*#.*\n)*/.exec(text)?.[0].length ?? 0 },
      extensions: [
        collab({ startVersion: version }),
        history(),
        lineNumbers(),
        highlightActiveLineGutter(),
        yaml(),
        syntaxHighlighting(HIGHLIGHTS),
        autocompletion({ override: [completionOf(words)], icons: false }),
        keymap.of([
          { key: 'Tab', run: acceptCompletion },
          { key: 'Enter', run: insertNewlineKeepIndent },
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        markedLine,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': 'Sequence' }),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (transactions.some((each) => each.annotation(Transaction.userEvent))) this.followsRun = false;
          if (docChanged) this.push();
        }),
      ],
    });
  }
}
