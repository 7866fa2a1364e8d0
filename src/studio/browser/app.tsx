import { render, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Mode, Request, RequestOf, State } from '../protocol.js';
import { Connection } from './connection.js';
import { Editor } from './editor.js';
import { Panels } from './panels.js';
import { Screen } from './screen.js';

const MODES: readonly { mode: Mode; name: string; hint: string }[] = [
  { mode: 'use', name: 'Use', hint: 'The pointer and keys reach the program. Nothing is recorded.' },
  { mode: 'record', name: 'Record', hint: 'Recording: what you do becomes steps. Pick adds a check.' },
  { mode: 'pick', name: 'Pick', hint: 'Click something to check it, or drag a box around it.' },
];

const connection = new Connection();
let showPending: (isPending: boolean) => void = () => undefined;
const editor = new Editor(connection, (isPending) => showPending(isPending));
const send = (request: Request): void => editor.sendWhenSynced(request);
const save = (): void => send({ type: 'save', overwrite: false });

function App(): VNode {
  const [state, setState] = useState<State>();
  const [isOnline, setOnline] = useState(true);
  const [isPending, setPending] = useState(false);
  const isSaved = state?.isSaved !== false && !isPending;
  const [fits, setFits] = useState(true);
  const editorPlace = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    editorPlace.current?.append(editor.view.dom);
    connection.on('message', (message) => message.type === 'state' && setState(message.state));
    connection.on('online', setOnline);
    showPending = setPending;
    connection.open();
  }, []);
  useLayoutEffect(() => {
    if (!state) return;
    document.title = `${isSaved ? '' : '• '}${state.file} – Sightloop studio`;
    // Ahead of the editor, which has a use of its own for Ctrl+Enter.
    const listener = (event: KeyboardEvent): void => onShortcut(event, state);
    addEventListener('keydown', listener, true);
    return () => removeEventListener('keydown', listener, true);
  }, [state, isSaved]);

  const isIdle = isOnline && state?.isRunning === false;
  const isReady = isIdle && state.display === 'ready';
  const activity = isOnline ? (state ? state.activity : 'Connecting') : 'Reconnecting';
  return (
    <>
      <section class="stage" aria-label="Display">
        <header>
          <h1>
            Sightloop <span>studio</span>
          </h1>
          <Launcher isEnabled={isOnline && state?.isRunning === false && state.display !== 'lost'} />
          <div class="modes" role="group" aria-label="Mode">
            {MODES.map(({ mode, name, hint }) => (
              <button
                class={mode}
                title={hint}
                aria-pressed={state?.mode === mode}
                disabled={!isReady}
                onClick={() => send({ type: 'mode', mode })}
              >
                {name}
              </button>
            ))}
          </div>
        </header>
        <Screen connection={connection} state={state} fits={fits}>
          <Curtain state={state} isOnline={isOnline} />
        </Screen>
        <footer>
          <p class={activity ? 'status busy' : 'status'}>
            {activity ? `${activity}…` : MODES.find(({ mode }) => mode === state?.mode)?.hint}
          </p>
          <small>
            <kbd>F6</kbd> screen or editor
          </small>
          <button class="quiet" onClick={() => setFits(!fits)}>
            {fits ? 'Full size' : 'Fit'}
          </button>
          <button
            class="quiet"
            disabled={!isOnline}
            title="End the programs, and start a fresh display"
            onClick={() => send({ type: 'restart' })}
          >
            Restart
          </button>
        </footer>
      </section>
      <section class="script" aria-label="Script">
        <header>
          <h2 title={state?.file}>{state?.file}</h2>
          <small>{isSaved ? 'Saved' : 'Not saved'}</small>
          <button disabled={!isOnline} title="Ctrl+S" onClick={save}>
            Save
          </button>
        </header>
        <RunBar state={state} isIdle={isIdle} isOnline={isOnline} />
        <div class="editor" ref={editorPlace} />
        {state && <Panels state={state} editor={editor} send={send} />}
      </section>
    </>
  );
}

function Launcher({ isEnabled }: { isEnabled: boolean }): VNode {
  const [command, setCommand] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    if (command.trim() === '') return;
    send({ type: 'launch', command });
    document.querySelector('canvas')?.focus();
  };
  return (
    <form class="launcher" onSubmit={submit}>
      <input
        aria-label="Program"
        placeholder="A program, such as mousepad"
        spellcheck={false}
        value={command}
        onInput={(event) => setCommand(event.currentTarget.value)}
      />
      <button disabled={!isEnabled}>Launch</button>
    </form>
  );
}

/** Every button is always there, so that none moves under the pointer. */
function RunBar({ state, isIdle, isOnline }: { state?: State; isIdle: boolean; isOnline: boolean }): VNode {
  const canContinue = state?.pause === 'marked';
  const button = (part: RequestOf<'run'>['part'], name: string, title: string): VNode => (
    <button
      class={isIdle && part === (canContinue ? 'rest' : 'all') ? 'main' : 'quiet'}
      title={title}
      disabled={!isIdle || (part === 'rest' && !canContinue)}
      onClick={({ detail }) => (detail <= 1 || part === 'step') && editor.run(part)}
    >
      {name}
    </button>
  );
  return (
    <div class="runbar" role="group" aria-label="Run">
      {button('all', 'Run all', 'From the start, on a fresh display')}
      {button('rest', 'Continue', 'From the marked line (Ctrl+Enter)')}
      {button('step', 'Step', 'The step at the cursor (F10)')}
      {button('to', 'To line', 'Up to the step at the cursor')}
      {button('from', 'From line', 'From the step at the cursor, on the display as it is')}
      <button
        class={state?.isRunning ? 'main stop' : 'quiet'}
        title="Ctrl+Enter"
        disabled={!isOnline || !state?.isRunning}
        onClick={() => connection.send({ type: 'stop' })}
      >
        Stop
      </button>
    </div>
  );
}

/** Over the screen, when there is nothing to see on it or something has ended. */
function Curtain({ state, isOnline }: { state?: State; isOnline: boolean }): VNode | null {
  if (!isOnline) {
    return (
      <div class="curtain warning" role="alert">
        <h2>The studio does not answer</h2>
        <p>
          What you type now is only in this page, which goes on trying. If the studio has ended, copy the
          text, start it again and open its new address.
        </p>
        <button onClick={() => void navigator.clipboard.writeText(editor.view.state.doc.toString())}>
          Copy the text
        </button>
      </div>
    );
  }
  if (state?.breakdown !== undefined && !state.isRunning) {
    return (
      <div class="curtain failed" role="alert">
        <h2>{state.display === 'lost' ? 'The display is gone' : 'A program has failed'}</h2>
        <p>{state.breakdown}</p>
        <button class="main" onClick={() => send({ type: 'restart' })}>
          Restart on a fresh display
        </button>
      </div>
    );
  }
  if (state?.display !== 'ready' || state.hasWindows || state.isRunning) return null;
  return (
    <div class="curtain">
      <h2>No window is open</h2>
      <ol>
        <li>
          <b>Launch</b> a program above, and use it here. Each thing that you do becomes a step.
        </li>
        <li>
          <b>Pick</b> what shows that it worked.
        </li>
        <li>
          <b>Run all</b> plays the steps on a fresh display.
        </li>
      </ol>
    </div>
  );
}

function onShortcut(event: KeyboardEvent, { isRunning, pause, mode }: State): void {
  const screen = document.querySelector<HTMLElement>('.glass textarea');
  const isOnScreen = event.target === screen;
  const withCtrl = event.ctrlKey || event.metaKey;
  if (event.key === 'F6') (isOnScreen ? editor.view : screen)?.focus();
  else if (isOnScreen && mode !== 'pick') return;
  else if (withCtrl && event.key === 's') save();
  else if (withCtrl && event.key === 'Enter' && isRunning) send({ type: 'stop' });
  else if (withCtrl && event.key === 'Enter') editor.run(pause ? 'rest' : 'all');
  else if (event.key === 'F10' && !isRunning) editor.run('step');
  else return;
  event.preventDefault();
  event.stopPropagation();
}

render(<App />, document.body);
