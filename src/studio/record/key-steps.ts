import type { Written } from '../../language/write.js';
import type { Scene } from '../../session/targets/scene.js';
import type { Vision } from '../../vision/vision.js';
import type { Entry, Writer } from '../writer.js';
import { changedLines } from './echo.js';
import { effectOn, type Field } from './fields.js';
import type { Gesture, Press, Typing } from './gestures.js';
import { activeWindow, focusedIn } from './scenes.js';
import { Typist, type Arrival, type Transcript } from './typing.js';
import type { Aimed, WrittenSteps } from './written-steps.js';

const TABS = ['tab', 'shift+tab'];

/** Typing that may still grow. */
interface Open {
  readonly before: Scene;
  readonly arrival: Arrival;
  readonly entry: Entry;
  /** The steps that led to it, which its entry has taken over. */
  readonly leadIn: readonly Written[];
  readonly aimed?: Aimed;
  transcript?: Transcript;
}

/** Writes the steps for keys and typing, and takes out of them what turns out to be secret. */
export class KeySteps {
  private open?: Open;
  /** The field that was typed in last, for as long as it keeps the keyboard. */
  private typedIn?: Field;
  /** The last typing, if it was the `fill` of a secret. */
  private secretFill?: { readonly key: string; readonly entry: Entry };
  /** What has been written as plain text, by field. The field may yet turn out to be a password's. */
  private plain: { readonly key?: string; readonly entry: Entry }[] = [];
  private readonly typist: Typist;

  constructor(
    private readonly steps: WrittenSteps,
    private readonly writer: Writer,
    private readonly vision: Vision,
    private readonly secretFields: Set<string>,
  ) {
    this.typist = new Typist(vision, secretFields);
  }

  /** Something else has acted, and may have changed the field that has the keyboard. */
  begin(): void {
    this.closeTyping();
    if (this.typedIn) this.typist.remember(this.typedIn, undefined);
    this.secretFill = undefined;
  }

  /** Ends the typing so far, unless the gesture is more of it. */
  before(gesture: Gesture): void {
    if (gesture.kind !== 'typing' || gesture.before !== this.open?.before) this.closeTyping();
  }

  async press({ keys, before, after }: Press): Promise<void> {
    this.steps.focus(activeWindow(before), before);
    const [{ last }, { writer, typedIn }] = [this.steps, this];
    const leads = TABS.includes(keys);
    if (!leads && keys !== 'enter' && typedIn) this.typist.remember(typedIn, undefined);
    this.steps.arrival = leads
      ? 'tab'
      : keys === 'enter' && this.steps.arrival === 'stayed'
        ? 'stayed'
        : undefined;

    const control = focusedIn(before);
    const effect = control && (await effectOn(control, await after, before, this.vision));
    if (effect) {
      for (const entry of last?.keys ? this.steps.leadIn : []) writer.remove(entry);
      this.steps.last = { entry: writer.add(effect) };
      return;
    }
    const joins = last?.keys && (leads ? last.leadIn !== undefined : last.keys.at(-1) === keys);
    const all = [...(joins ? (last.keys ?? []) : []), keys];
    const step = { press: all.length === 1 ? keys : all };
    const leadIn = leads ? (joins ? last.leadIn : this.steps.leadIn) : undefined;
    this.steps.last = {
      entry: joins ? writer.replace(last.entry, step) : writer.add(step),
      keys: all,
      leadIn,
    };
  }

  async type(typing: Typing): Promise<void> {
    const { writer } = this;
    const { before, sightings } = typing;
    if (!this.open) this.steps.focus(activeWindow(before), before);
    const transcript = await this.typist.transcribe(
      typing,
      this.open ? this.open.arrival : this.steps.arrival,
    );
    const open = (this.open ??= this.openTyping(before, transcript.field));
    [this.steps.last, open.transcript] = [undefined, transcript];

    let leadIn = transcript.isFill ? [] : open.leadIn;
    const { aimed } = open;
    // The click put the caret where the keys then went, so its very place counts.
    const changes = aimed?.exact ? sightings.flatMap(({ frame }) => changedLines(before, frame)) : [];
    const isAtCaret =
      aimed && changes.some(({ y, height }) => Math.abs(y + height / 2 - aimed.point.y) <= height);
    if (isAtCaret && !transcript.isFill && transcript.steps.length > 0) {
      if (leadIn.length > 0) leadIn = leadIn.with(-1, aimed.stepWith(aimed.exact));
      else writer.amend(aimed.entry, aimed.stepWith(aimed.exact));
    }
    writer.replace(open.entry, ...leadIn, ...transcript.steps);
  }

  private openTyping(before: Scene, field: Field | undefined): Open {
    const [{ arrival, last }, { writer, secretFill }] = [this.steps, this];
    const taken = [...this.steps.leadIn];
    const entry = writer.add();
    // A password that is corrected is one secret, not two.
    const isCorrected =
      secretFill?.key === field?.key && secretFill?.entry.span.to === (taken[0] ?? entry).span.from;
    if (isCorrected) taken.unshift(secretFill.entry);
    if (!taken.every((each) => writer.isIntact(each))) taken.length = 0;
    const leadIn = taken.flatMap(({ steps }) => steps);
    for (const each of taken) writer.remove(each);
    return { before, arrival, entry, leadIn, aimed: last?.aimed };
  }

  private closeTyping(): void {
    const { entry, transcript } = this.open ?? {};
    this.open = undefined;
    if (!entry || !transcript) return;
    const { field, lines, isFill } = transcript;
    [this.typedIn, this.steps.arrival] = [field, 'stayed'];
    if (field) this.typist.remember(field, lines.length > 0 ? lines : undefined);
    const isSecret = field && this.secretFields.has(field.key);
    if (transcript.steps.length > 0)
      this.secretFill = isFill && isSecret ? { key: field.key, entry } : undefined;
    this.plain.push({ key: field?.key, entry });
  }

  hideSecrets(): void {
    const { writer, secretFields, open } = this;
    const typed = open
      ? [...this.plain, { key: open.transcript?.field?.key, entry: open.entry }]
      : this.plain;
    for (const { key, entry } of typed)
      writer.hideSecretsIn(entry, key !== undefined && secretFields.has(key));
  }
}
