// Which move is worth making next. First comes what has not been used. Then each command is given again after the
// settings and commands that it has not yet followed, for the faults that need two things in order.
import { createHash } from 'node:crypto';
import { hasEffect, isCommand, type Effects } from './effects.js';
import { isDeadly, type Anchor, type Move } from './map/atlas.js';
import type { MoveKind } from './map/moves.js';
import type { Route } from './map/routes.js';

/** What an unused move is worth, and after how many dull ones of its group that is halved. */
const UNUSED: Record<MoveKind, readonly [worth: number, patience: number]> = {
  menu: [1.2, 20],
  tab: [1.1, 20],
  command: [1, 24],
  setting: [0.8, 12],
  context: [0.7, 3],
  option: [0.6, 3],
  value: [0.6, 12],
  row: [0.6, 3],
  extra: [0.001, 20],
};
/** The most that a move is worth when it is made again. Settings come first, so that one round of commands follows them all. */
const AGAIN = { setting: 0.06, first: 0.005, second: 0.01 };
/** A menu with entries that are greyed out is worth this, once so many things have been done since it was open. */
const REOPENING = { worth: 0.6, after: 10 };
/** A fresh start loses all that has been set, so what quits is worth only this share. */
const QUITTING = { unused: 0.5, again: 0.002 };
const QUIT_NAME = /^(quit|exit|close( all| window)?)$/i;
const MOST_MISSES = 3;
/** A step that finds no target waits for all its timeout, so it is tried again only when little else is left. */
const REFUSED = 100;

export interface Choice {
  readonly move: Move;
  readonly route: Route;
}

export class Chooser {
  private readonly luck = new WeakMap<Move, number>();

  /** @param seed Makes the same choices among the same moves. */
  constructor(private readonly seed: string) {}

  choose(moves: readonly Move[], routes: ReadonlyMap<Anchor, Route>, effects: Effects): Choice | undefined {
    const choices = moves.flatMap((move) => {
      const route = routes.get(move.anchor);
      if (!route || !move.isEnabled || isDeadly(move) || missesOf(move) >= MOST_MISSES) return [];
      // What is made again is made for the sake of what has been set, which a fresh start would lose.
      return route.first === 'restart' && move.uses > 0 ? [] : { move, route };
    });
    const commands = choices
      .map(({ move }) => move)
      .filter((move) => move.uses > 0 && mayBeSecond(move) && !move.hasQuit);
    let [best, bestScore]: [Choice | undefined, number] = [undefined, 0];
    for (const choice of choices) {
      const { move, route } = choice;
      const worth = move.uses === 0 ? worthUnused(move) : worthAgain(move, commands, effects);
      const cost = (1 + route.length / 2) * 4 ** missesOf(move) * (move.control.isRefused ? REFUSED : 1);
      const score = (worth * shareOf(move) * this.luckOf(move)) / cost;
      if (score > bestScore) [best, bestScore] = [choice, score];
    }
    return best;
  }

  private luckOf(move: Move): number {
    const draw = (): number => {
      const { anchor, variant } = move;
      const hash = createHash('sha256').update(`${this.seed} ${anchor.widget.key} ${variant}`).digest();
      return 1 - hash.readUInt32BE() / 2 ** 32 / 4;
    };
    const luck = this.luck.get(move) ?? draw();
    this.luck.set(move, luck);
    return luck;
  }
}

function worthUnused({ kind, group, rank = 0 }: Move): number {
  const [worth, patience] = UNUSED[kind];
  return worth / (1 + group.dull / patience) / (1 + rank / 8);
}

/** By the pairs that it would be the first or the second of, and that have not been tried. */
function worthAgain(move: Move, commands: readonly Move[], effects: Effects): number {
  const isUntried = (first: Move, second: Move): boolean => first !== second && !first.followers.has(second);
  const lasting = effects.all;
  const before = lasting.filter((effect) => isUntried(effect, move)).length;
  if (move.hasDisabledEntries) return before < REOPENING.after ? 0 : REOPENING.worth / move.uses;
  const asSecond = mayBeSecond(move) ? AGAIN.second * Math.sqrt(before / Math.max(1, lasting.length)) : 0;

  const shareAfter = (first: Move): number =>
    commands.filter((command) => isUntried(first, command)).length / Math.max(1, commands.length);
  const rival = effects.rivalOf(move);
  // A setting gives way to another once every command has followed it.
  if (!hasEffect(move) || move.hasQuit || rival === move || (rival && shareAfter(rival) > 0)) return asSecond;
  const isSetting = move.kind === 'setting' || move.kind === 'option';
  return Math.max(asSecond, (isSetting ? AGAIN.setting : AGAIN.first) * shareAfter(move));
}

/** A dialog's OK is given whenever something has been set there, and its Cancel would take that back. */
function mayBeSecond(move: Move): boolean {
  return isCommand(move) && (!move.closesWindow || move.hasQuit);
}

function missesOf({ misses, control }: Move): number {
  return misses + control.failures;
}

function shareOf({ hasQuit, uses, name, anchor }: Move): number {
  if (hasQuit) return QUITTING.again;
  return uses === 0 && !anchor.place.isDialog && QUIT_NAME.test(name) ? QUITTING.unused : 1;
}
