import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import type { DisplaySettings } from '../desktop/display-settings.js';
import { ALL_NEEDS } from '../language/definition.js';
import { loadSequence } from '../language/load.js';
import type { Sequence } from '../language/model.js';
import { displayName } from '../language/paths.js';
import { rebased } from '../language/rewrite.js';
import { isMapping, textOf, writeSequence, writeStep, writeValue } from '../language/write.js';
import type { ErrorResult } from '../report/result.js';
import { clip, describeError, describeTotals, nearestClause } from '../report/wording.js';
import { hiddenTexts, MOVING_KEYS, sceneOfFields, typingIn } from '../session/hidden-typing.js';
import { createHost, type Host } from '../session/host.js';
import { displayKey, displayOfNewFile } from '../session/new-file.js';
import type { Perception } from '../session/perceive.js';
import { Session } from '../session/session.js';
import { bestTarget, shortened } from '../session/targets/propose.js';
import { glance, withControls, type Scene } from '../session/targets/scene.js';
import { runSuite } from '../suite/run-suite.js';
import { parseSettings } from '../suite/settings.js';
import { writeMakingFolder } from '../system/atomic-file.js';
import { systemClock } from '../system/clock.js';
import { pathInside } from '../system/confined-files.js';
import { UsageError } from '../system/errors.js';
import { intersection, wholeOf, type Box } from '../vision/geometry.js';
import { encodePng } from '../vision/image-file.js';
import type { Frame } from '../vision/vision.js';
import { Passwords } from './passwords.js';
import { describeChange, describeScreen } from './screen-text.js';
import { pointOf, readSteps } from './steps.js';

const QUIET_MS = 300;
const MOST_WAITS_FOR_QUIET = 8;
const LONGEST_TREE = 8000;
const MOST_PICTURES = 5;

export interface Answer {
  readonly text: string;
  readonly pictures?: readonly Uint8Array[];
  readonly isError?: boolean;
}

/** What the tools do. It keeps one session, opened on first use, and the steps that have succeeded in it. */
export class Explorer {
  private opened?: Session;
  private succeeded: unknown[] = [];
  private lastSeen?: Perception;
  private readonly host: Host;
  private readonly passwords: Passwords;

  constructor(
    host: Host,
    private readonly display: DisplaySettings,
  ) {
    const secrets = { ...host.secrets };
    this.host = { ...host, secrets, secretsAdvice: "Set it in the server's environment" };
    this.passwords = new Passwords(secrets, host.mask);
  }

  async look(wanted: Box | undefined, withImage: boolean): Promise<Answer> {
    const session = await this.session();
    const frame = await session.desktop.capture();
    const region = intersection(wanted ?? wholeOf(frame), wholeOf(frame));
    if (!region)
      throw new UsageError(`the region is off the screen, which is ${frame.width}x${frame.height}`);
    const seen = await session.look(frame, region);
    if (!wanted) this.lastSeen = seen;
    return { text: describeScreen(seen), pictures: withImage ? [await encodePng(frame, region)] : [] };
  }

  async act(given: string | readonly unknown[], signal: AbortSignal): Promise<Answer> {
    const steps = readSteps(given);
    const sequence = await this.load(steps);
    const session = await this.session();
    const notes: string[] = [];
    for (const [index, node] of (sequence.steps ?? []).entries()) {
      const lasting = await withLastingTarget(steps[index], session);
      const before = await sceneBeforeTyping(steps[index], session);
      const { status, failure } = await session.run({ ...sequence, steps: [node], whole: sequence }, signal);
      // A step that failed may have typed all the same, and its message may quote that.
      const secrets =
        before && failure?.code !== 'DISPLAY_ERROR'
          ? await this.notePasswords(steps[index], before, session)
          : [];
      if (status !== 'Succeeded') {
        const why = failure
          ? `${failure.code}: ${failure.message}${nearestClause(failure.nearest)}`
          : 'canceled';
        const kept = index > 0 ? ' The steps before it succeeded, and are kept.' : '';
        const isLost = failure?.code === 'DISPLAY_ERROR';
        return {
          isError: true,
          text: [
            `Step ${index + 1} of ${steps.length} failed.${kept}`,
            why,
            ...notes,
            isLost ? 'Call "reset" for a fresh display.' : await this.change(session),
          ].join('\n'),
          pictures: failure?.frame ? [await encodePng(failure.frame)] : [],
        };
      }
      this.succeeded.push(lasting.step);
      if (lasting.note) notes.push(`Step ${index + 1} ${lasting.note}`);
      for (const name of new Set(secrets))
        notes.push(
          `Step ${index + 1} typed a password. It will be saved as \${${name}}, which later steps can use.`,
        );
    }
    return { text: ['Succeeded.', ...notes, await this.change(session)].join('\n') };
  }

  async save(written: string, name: string | undefined, force: boolean): Promise<Answer> {
    const { cwd } = this.host;
    const file = await pathInside(cwd, written);
    if (!/\.ya?ml$/i.test(file))
      throw new UsageError(`"${written}" must end in .yml, since YAML is what is written`);
    if (this.succeeded.length === 0) throw new UsageError('no step has succeeded yet. Use "act" first');
    if (!force && existsSync(file))
      throw new UsageError(`${written} already exists. Choose another path, or replace it with "force"`);
    const up = path.relative(path.dirname(file), cwd).replaceAll(path.sep, '/');
    const steps = this.succeeded.map((step) => rebased(this.passwords.concealed(step), up));
    const secrets = this.passwords.namesIn(JSON.stringify(steps));
    const text = writeSequence(
      name ?? path.parse(file).name,
      displayKey(this.display, this.host.env),
      steps,
      secrets,
    );
    await writeMakingFolder(file, text);
    const elsewhere =
      secrets.length > 0 ? ` To run it elsewhere, set ${secrets.join(', ')} in the environment.` : '';
    return { text: `Saved ${displayName(file, cwd)}. Check it with "run".${elsewhere}\n\n${text}` };
  }

  async run(paths: readonly string[], signal: AbortSignal): Promise<Answer> {
    const { display } = this;
    const { env, cwd, secrets, secretsAdvice } = this.host;
    // With a mask of its own: a password of one letter would otherwise be taken out of every later answer.
    const host = createHost(env, { cwd, secrets, secretsAdvice });
    for (const each of paths) await pathInside(host.cwd, each);
    const out = await mkdtemp(path.join(host.tempRoot, 'sightloop-'));
    try {
      const result = await runSuite({ ...parseSettings({ paths }), display, out }, { host, signal });
      const errors = result.sequences.flatMap(({ error }) => error ?? []);
      const treeOf = async ({ file, line, treeText }: ErrorResult): Promise<string> =>
        `The controls when ${file}:${line} failed:\n${clip(await readFile(path.join(out, treeText ?? ''), 'utf8'), LONGEST_TREE)}`;
      const withTrees = errors.filter(({ treeText }) => treeText !== undefined).slice(0, MOST_PICTURES);
      const screenshots = errors.flatMap(({ screenshot }) => screenshot ?? []).slice(0, MOST_PICTURES);
      return {
        isError: result.status !== 'Succeeded',
        text: [
          describeTotals(result),
          ...errors.map((error) =>
            describeError({ ...error, screenshot: undefined, treeText: undefined }, String),
          ),
          ...(await Promise.all(withTrees.map(treeOf))),
        ].join('\n'),
        pictures: await Promise.all(screenshots.map((file) => readFile(path.join(out, file)))),
      };
    } finally {
      await rm(out, { recursive: true, force: true });
    }
  }

  async reset(): Promise<Answer> {
    await this.close();
    await this.session();
    return { text: 'The programs have ended, and the steps so far are forgotten.' };
  }

  async close(): Promise<void> {
    await this.opened?.close();
    [this.opened, this.lastSeen, this.succeeded] = [undefined, undefined, []];
  }

  private async session(): Promise<Session> {
    const display = displayOfNewFile(this.display);
    return (this.opened ??= await Session.open({
      host: this.host,
      display,
      needs: ALL_NEEDS,
      callsEndAt: 'moment',
    }));
  }

  private async load(steps: readonly unknown[]): Promise<Sequence> {
    const secrets = writeValue(this.passwords.namesIn(JSON.stringify(steps)));
    const text = [
      'format: sequence',
      `secrets: ${secrets}`,
      'steps:',
      ...steps.map((step) => writeStep(step)),
    ].join('\n');
    const options = {
      ...this.host,
      text,
      vars: new Set(this.opened?.variables.keys()),
      launched: this.opened?.launched,
    };
    const { sequence, errors } = await loadSequence(path.join(this.host.cwd, 'steps.yml'), 'steps', options);
    if (sequence) return sequence;
    const problems = errors.map(({ path: where, code, message }) => `${where}  ${code}  ${message}`);
    throw new UsageError(['No step ran.', ...problems].join('\n'));
  }

  /** Gives the names of those that the step has typed. */
  private async notePasswords(step: unknown, before: Scene, session: Session): Promise<string[]> {
    await quietFrame(session);
    const hidden = await hiddenTexts(step, before, session);
    return hidden.flatMap((each) => this.passwords.add(each, session.variables) ?? []);
  }

  private async change(session: Session): Promise<string> {
    const before = this.lastSeen;
    this.lastSeen = await session.look(await quietFrame(session));
    return describeChange(before, this.lastSeen);
  }
}

/** Coordinates are handy for an agent that sees a picture, but do not last in a file. */
async function withLastingTarget(step: unknown, session: Session): Promise<{ step: unknown; note?: string }> {
  const aimed = isMapping(step) && pointOf(step);
  if (!aimed) return { step };
  const scene = await withControls(await glance(session), session);
  const { kind, target } = await bestTarget(scene, aimed.point, session.vision);
  if (kind === 'image' || kind === 'point')
    return {
      step,
      note: 'stays a point, since no control or text is unique there. It breaks if the layout moves.',
    };
  const short = shortened(target);
  return {
    step: { ...step, [aimed.key]: short },
    note: `will be saved as ${aimed.key}: ${writeValue(short)}`,
  };
}

async function sceneBeforeTyping(step: unknown, session: Session): Promise<Scene | undefined> {
  const typing = typingIn(step);
  if (typing.length === 0) return undefined;
  // Such a text takes the keyboard elsewhere, so only this scene can tell where it began.
  if (typing.some(({ type }) => MOVING_KEYS.test(textOf(type)))) await quietFrame(session);
  return sceneOfFields(session);
}

/** The last step's effect may still be on its way. */
async function quietFrame({ desktop, vision, isStill }: Session): Promise<Frame> {
  let frame = await desktop.capture();
  for (let waits = 0; !isStill && waits < MOST_WAITS_FOR_QUIET; waits++) {
    const before = frame;
    await systemClock.sleep(QUIET_MS);
    frame = await desktop.capture();
    if (!vision.hasMoved(before, frame, wholeOf(frame))) break;
  }
  return frame;
}
