// The moves of one visit whose effects may still last. A fault may need one of them before its last move.
import type { Move, Place } from './map/atlas.js';

export class Effects {
  /** By their slots, oldest first. */
  private readonly lasting = new Map<string | Move, Move>();
  /** Those that a button has yet to make count. */
  private pending: Move[] = [];

  get all(): Move[] {
    return [...this.lasting.values()];
  }

  /** The one that this move would replace, which may be itself. */
  rivalOf(move: Move): Move | undefined {
    return this.lasting.get(move.slot ?? move);
  }

  add(move: Move): void {
    if (isCommand(move) || move.hasDisabledEntries)
      for (const effect of this.lasting.values()) effect.followers.add(move);
    if (move.slot !== undefined) this.pending.push(move);
    this.lasting.delete(move.slot ?? move);
    if (hasEffect(move)) this.lasting.set(move.slot ?? move, move);
  }

  arePendingIn(place?: Place): boolean {
    return this.pending.some(({ anchor }) => anchor.place === place);
  }

  commit(place?: Place): void {
    this.pending = this.pending.filter(({ anchor }) => anchor.place !== place);
  }

  cancel(place?: Place): void {
    for (const move of this.pending) if (move.anchor.place === place) this.lasting.delete(move.slot ?? move);
    this.commit(place);
  }
}

/** It does something, and does not just open a menu. */
export function isCommand({ kind, entries }: Move): boolean {
  return kind === 'command' && entries.length === 0;
}

/** It may change what a later move does. */
export function hasEffect(move: Move): boolean {
  return (isCommand(move) && !move.closesWindow) || (move.slot !== undefined && !move.isUndoing);
}
