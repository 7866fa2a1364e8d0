// What appears under the editor: only that which needs the author's eye.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Exhibit, FailureView, Request, State } from '../protocol.js';
import type { Editor } from './editor.js';

interface Props {
  readonly state: State;
  readonly editor: Editor;
  readonly send: (request: Request) => void;
}

export function Panels({ state, editor, send }: Props): VNode {
  const { failure, notice, verdict, choice, recorded, problems, disk, leftOver, logs } = state;
  return (
    <div class="panels">
      {disk && <DiskFault disk={disk} send={send} />}
      {leftOver && (
        <Panel tone="warning" title="Unsaved text from last time">
          <p>It is in {leftOver}.</p>
          <div class="row">
            <button onClick={() => send({ type: 'leftOver', restore: true })}>Restore it</button>
            <button onClick={() => send({ type: 'leftOver', restore: false })}>Delete it</button>
          </div>
        </Panel>
      )}
      {state.pause === 'lost' && (
        <Panel tone="warning" title="Where should the run go on?">
          <p>
            The steps around the pause have changed. Put the cursor on the step to run next, and press{' '}
            <b>From line</b> or <b>Step</b>.
          </p>
        </Panel>
      )}
      {choice && <Choice choice={choice} send={send} />}
      {recorded && !choice && (
        <div class="panel recorded">
          <code>{recorded}</code>
          <button onClick={() => send({ type: 'otherTargets' })}>Other targets</button>
        </div>
      )}
      {[notice, verdict].map(
        (each) =>
          each && (
            <p class={`panel notice ${each.tone}`} role={each.tone === 'failed' ? 'alert' : 'status'}>
              {each.text}
            </p>
          ),
      )}
      {problems.length > 0 && (
        <ul class="panel problems" aria-label="Problems">
          {problems.map(({ line, message, severity }) => (
            <li class={severity === 'error' ? 'failed' : 'warning'}>
              <button
                onClick={() => {
                  editor.goTo(line);
                  editor.view.focus();
                }}
              >
                <b>Line {line}</b> {message}
              </button>
            </li>
          ))}
        </ul>
      )}
      {failure && <Failure failure={failure} state={state} send={send} />}
      {logs.length > 0 && <Log lines={logs} />}
    </div>
  );
}

function Panel({
  tone,
  title,
  children,
}: {
  tone: string;
  title: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class={`panel ${tone}`} role="alert">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function DiskFault({ disk, send }: Pick<Props, 'send'> & { disk: NonNullable<State['disk']> }): VNode {
  const [title, text] = {
    changed: ['The file has changed on the disk', 'You have unsaved changes too.'],
    missing: ['The file is gone from the disk', 'It was deleted or renamed. Save writes it again.'],
    unreadable: ['The file on the disk cannot be read', disk.cause],
  }[disk.fault] as [string, string?];
  return (
    <Panel tone="warning" title={title}>
      <p>{text}</p>
      {disk.fault !== 'missing' && (
        <div class="row">
          {disk.fault === 'changed' && <button onClick={() => send({ type: 'reload' })}>Load theirs</button>}
          <button onClick={() => send({ type: 'save', overwrite: true })}>Save mine over it</button>
        </div>
      )}
    </Panel>
  );
}

function Log({ lines }: { lines: readonly string[] }): VNode {
  const list = useRef<HTMLPreElement>(null);
  const text = lines.join('\n');
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [text]);
  return (
    <section class="panel log" aria-label="Log">
      <small>Log</small>
      <pre ref={list} tabIndex={0}>
        {text}
      </pre>
    </section>
  );
}

function Failure({ failure, state, send }: Omit<Props, 'editor'> & { failure: FailureView }): VNode {
  const { place, code, message, wanted, nearest, mend, isOutdated } = failure;
  const { pause, nextLine } = state;
  if (isOutdated) {
    return (
      <Panel tone="plain" title="Before your change, it failed with">
        <p>
          <code>{code}</code> {message}
        </p>
      </Panel>
    );
  }
  return (
    <Panel tone="failed" title={nextLine === undefined ? `Failed at ${place}` : `Paused at line ${nextLine}`}>
      <p>
        <code>{code}</code> {message}
      </p>
      <div class="row exhibits">
        {wanted && <Figure caption="Wanted" {...wanted} />}
        {nearest && <Figure caption="Nearest" {...nearest} />}
      </div>
      {mend && (
        <div class="mend">
          <p>
            <q>{mend.to}</q> seems to have taken the place of <q>{mend.from}</q>.
          </p>
          <div class="row">
            <code>{mend.text.trim()}</code>
            {mend.canApply && <button onClick={() => send({ type: 'mend' })}>Use this line</button>}
          </div>
        </div>
      )}
      {pause && <small>{failure.advice}</small>}
    </Panel>
  );
}

function Figure({ caption, text, picture }: Exhibit & { caption: string }): VNode {
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      {text && <code>{text}</code>}
      {picture && <img src={picture} alt="" />}
    </figure>
  );
}

function Choice({ choice, send }: Pick<Props, 'send'> & { choice: NonNullable<State['choice']> }): VNode {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.querySelector('button')?.focus(), [choice.title]);
  return (
    <section
      class="panel"
      aria-label={choice.title}
      onKeyDown={({ key }) => key === 'Escape' && send({ type: 'dismiss' })}
    >
      <div class="row">
        <h2>{choice.title}</h2>
        <button class="quiet" onClick={() => send({ type: 'dismiss' })}>
          Cancel
        </button>
      </div>
      <div class="options" ref={list}>
        {choice.options.map(({ kind, text, picture }, index) => (
          <button onClick={() => send({ type: 'choose', index })}>
            <small class={kind === 'point' ? 'warning' : ''}>{kind}</small>
            <code>{text}</code>
            {picture && <img src={picture} alt="" />}
          </button>
        ))}
      </div>
    </section>
  );
}
