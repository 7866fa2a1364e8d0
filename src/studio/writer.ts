import path from 'node:path';
import { baselineName } from '../language/snapshots.js';
import { literal } from '../language/template.js';
import type { Combination } from '../language/terms.js';
import { isMapping, writeStep, writeValue, type Written } from '../language/write.js';
import type { SecretMask } from '../session/secret-mask.js';
import { secretName } from '../session/secret-names.js';
import { shortened, type Proposal } from '../session/targets/propose.js';
import type { Draft, Span } from './draft.js';
import type { Notice } from './protocol.js';
import type { StoredFile } from './stored-file.js';
import { addingSecret, namesUnder, removingSecret, slotUnder } from './yaml-edits.js';

const DOUBT = Symbol('doubt');
/** A shorter secret may be in another text by chance. */
const SHORTEST_SOUGHT = 4;
/** These hold words of the language, or a line for the shell. */
const UNCHANGED_KEYS = ['role', 'press', 'hold', 'direction', 'launch', 'image'];

/** Steps that have been put into the draft. */
export interface Entry {
  readonly span: Span;
  text: string;
  steps: readonly Written[];
}

/** What the author has typed, as a value of a step. */
export class Typed {
  /** @param label That of its field, which a secret is named after. */
  constructor(
    readonly text: string,
    readonly label: string,
    readonly isSecret: boolean,
  ) {}
}

/** The step may not do what the author did. It is marked with the reason, which the page shows too. */
export function doubted(step: Written, why: string): Written {
  return { ...step, [DOUBT]: why };
}

/** Puts steps into the draft, and what they need into its header and beside its file. */
export class Writer {
  /** That of the display which is being recorded. A replay has another. */
  tempDir?: string;
  /** That of the run which is showing, and so of the baselines that are taken. */
  combination?: Combination;
  /** The secrets that have been typed and named here. */
  private readonly ownSecrets = new Set<string>();

  /** @param secrets The environment's, to which those that are typed are added. They are never written. */
  constructor(
    private readonly draft: Draft,
    private readonly file: StoredFile,
    private readonly secrets: Record<string, string | undefined>,
    private readonly mask: SecretMask,
    private readonly tell: (notice: Notice | undefined) => void,
  ) {}

  /** Before the step at which a run has paused, else at the end. */
  add(...steps: Written[]): Entry {
    const { at } = this.slot();
    const entry = { span: this.draft.follow(at, at), text: '', steps: [] };
    return this.put(entry, steps);
  }

  /** What the author has edited since is theirs, so the new steps are then added instead. */
  replace(entry: Entry, ...steps: Written[]): Entry {
    return this.isIntact(entry) ? this.put(entry, steps) : Object.assign(entry, this.add(...steps));
  }

  /** The same, but that what the author has edited is left at that. */
  amend(entry: Entry, ...steps: Written[]): void {
    if (this.isIntact(entry)) this.put(entry, steps);
  }

  remove(entry: Entry): void {
    this.amend(entry);
  }

  isIntact({ span, text }: Entry): boolean {
    return this.draft.text.slice(span.from, span.to) === text;
  }

  /** Takes out of an entry what has since turned out to be secret: all that was typed, or the values that are known. */
  hideSecretsIn(entry: Entry, isAllSecret: boolean): void {
    const isExposed = (value: unknown): value is Typed =>
      value instanceof Typed && !value.isSecret && (isAllSecret || this.nameOf(value.text) !== undefined);
    const hidden = (step: Written): Written => {
      const changes = Object.entries(step).flatMap(([key, value]) =>
        isExposed(value) ? [[key, new Typed(value.text, value.label, true)] as const] : [],
      );
      return { ...step, ...Object.fromEntries(changes) };
    };
    if (entry.steps.some((step) => Object.values(step).some(isExposed)))
      this.amend(entry, ...entry.steps.map(hidden));
  }

  /** Says in the file and in the page what may keep the recording from being replayed. */
  remark(why: string): void {
    const { at, indent } = this.slot();
    this.draft.change({ from: at, insert: `${indent}${this.warning(why)}\n` });
  }

  /** The target as a step states it. An image is saved for that. */
  async target({ target, image }: Proposal): Promise<unknown> {
    if (!image) return shortened(target);
    const nameOf = (number: number): string => `images/${this.stem}-${number}.png`;
    const name = nameOf(this.file.firstFree(nameOf));
    await this.file.writeBeside(name, image);
    return { image: name, ...target };
  }

  /** Saves a baseline, and gives the name of its snapshot. */
  async snapshot(png: Uint8Array): Promise<string> {
    const fileOf = (number: number): string =>
      `snapshots/${this.stem}/${baselineName(`view-${number}`, this.combination)}`;
    const number = this.file.firstFree(fileOf);
    await this.file.writeBeside(fileOf(number), png);
    return `view-${number}`;
  }

  /** Adds to `regions`, and gives the name. */
  region(region: Written): string {
    const taken = namesUnder(this.draft.text, 'regions');
    const name = numbered('area', (each) => !taken.includes(each));
    const { opening, at, indent } = slotUnder(this.draft.text, 'regions');
    if (opening) this.draft.change(opening);
    this.draft.change({ from: at, insert: `${indent}${name}: ${writeValue(region)}\n` });
    return name;
  }

  /** With variables in place of the temporary folder and of secrets, wherever these stand. */
  withVariables(value: unknown): unknown {
    if (value instanceof Typed) {
      const isSecret = value.text !== '' && (value.isSecret || this.nameOf(value.text) !== undefined);
      return isSecret ? `\${${this.secret(value)}}` : this.withVariables(literal(value.text));
    }
    if (Array.isArray(value)) return value.map((item) => this.withVariables(item));
    if (isMapping(value)) {
      const entries = Object.entries(value).map(
        ([key, inner]) => [key, UNCHANGED_KEYS.includes(key) ? inner : this.withVariables(inner)] as const,
      );
      return Object.fromEntries(entries);
    }
    if (typeof value !== 'string') return value;
    const known = namesUnder(this.draft.text, 'secrets').map((name) => [name, this.secrets[name]] as const);
    return [['tempDir', this.tempDir] as const, ...known].reduce(
      (text, [name, part = '']) =>
        part.length < SHORTEST_SOUGHT ? text : text.replaceAll(literal(part), () => `\${${name}}`),
      value,
    );
  }

  private get stem(): string {
    return path.parse(this.file.path).name;
  }

  private slot(): { at: number; indent: string } {
    const { draft } = this;
    const { opening, at, indent } = slotUnder(draft.text, 'steps');
    if (opening) draft.change(opening);
    return { at: draft.nextLine === undefined ? at : Math.min(at, draft.startOf(draft.nextLine)), indent };
  }

  private put(entry: Entry, steps: readonly Written[]): Entry {
    const { draft } = this;
    const { span } = entry;
    // A secret that only these steps used gives up its name, which the same text has again once it has grown.
    this.dropSecretsOf(entry, steps);
    const { indent } = slotUnder(draft.text, 'steps');
    const text = steps.map((step) => `${this.marked(step, indent)}\n`).join('');
    const { from, to } = span;
    if (text !== entry.text) draft.change({ from, to, insert: text });
    Object.assign(span, { from, to: from + text.length });
    return Object.assign(entry, { text, steps });
  }

  private marked(step: Written, indent: string): string {
    const why = (step as { [DOUBT]?: string })[DOUBT];
    const text = writeStep(this.withVariables(step), indent);
    const comment = why ? this.warning(why) : hasPoint(step) && '# a point: it breaks if the layout moves';
    return comment ? text.replace(/$/m, () => ` ${comment}`) : text;
  }

  private warning(why: string): string {
    const line = why.replace(/[\s\p{Cc}]+/gu, ' ');
    this.tell({ tone: 'warning', text: `This may not replay: ${line.replace(/\.?$/, '.')}` });
    return `# may not replay: ${line}`;
  }

  private nameOf(value: string): string | undefined {
    return namesUnder(this.draft.text, 'secrets').find((name) => this.secrets[name] === value);
  }

  private secret({ text, label }: Typed): string {
    const { secrets, draft } = this;
    const known = this.nameOf(text);
    if (known !== undefined) return known;
    const name = secretName(label, (each) => !secrets[each] || secrets[each] === text);
    if (!secrets[name]) this.ownSecrets.add(name);
    secrets[name] = text;
    this.mask.addTyped(name, text, draft.text);
    for (const change of addingSecret(draft.text, name)) draft.change(change);
    this.tell({
      tone: 'plain',
      text: `What you typed counts as a secret, and is not in the file. To run it elsewhere, set ${name} in the environment.`,
    });
    return name;
  }

  private dropSecretsOf({ span, text }: Entry, steps: readonly Written[]): void {
    const { secrets, draft, ownSecrets } = this;
    const rest = draft.text.slice(0, span.from) + draft.text.slice(span.to);
    const typed = steps.flatMap((step) => Object.values(step)).filter((value) => value instanceof Typed);
    for (const name of ownSecrets) {
      const use = new RegExp(String.raw`\$\{?${name}\b`);
      const isTyped = typed.some((each) => each.isSecret && each.text === secrets[name]);
      if (!use.test(text) || use.test(rest) || isTyped) continue;
      const change = removingSecret(draft.text, name);
      if (change) draft.change(change);
      ownSecrets.delete(name);
      secrets[name] = undefined;
      this.tell(undefined);
    }
  }
}

function numbered(base: string, isFree: (name: string) => boolean): string {
  let name = base;
  for (let number = 2; !isFree(name); number++) name = `${base}_${number}`;
  return name;
}

function hasPoint(value: unknown): boolean {
  if (!isMapping(value)) return false;
  const inner = Object.entries(value).filter(([key]) => key !== 'offset' && key !== 'region');
  return 'x' in value || inner.some(([, each]) => hasPoint(each));
}
