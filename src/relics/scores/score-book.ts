import { type Score, topThree } from '../../visual/signs/plaque.ts';
import { SCORES_KEY } from './key.ts';
import { countNew, type Entry, mergeScores, type Reading, readScores, writeScores } from './score-file.ts';
import { type Store, setAside } from './storage.ts';

/** Why scores will last only for the visit; or where those that could not be read have been put. */
export type Problem = { kind: 'blocked' | 'newer' } | { kind: 'damaged'; aside: string };

/** A Relic as the scores know it. */
export interface Board {
  /** The name that its scores are kept under. */
  id: string;
  /** The house's own records. */
  starting: readonly Score[];
}

/** The scores that visitors have earned in this browser. */
export class ScoreBook {
  readonly store: Store;
  onProblem: (problem: Problem) => void = () => {};
  private entries: Entry[] = [];
  private signed: string | undefined;
  private readonly changes = new EventTarget();
  private readonly now: () => number;

  constructor(store: Store, now: () => number) {
    this.store = store;
    this.now = now;
  }

  watch(listener: () => void, signal?: AbortSignal): void {
    this.changes.addEventListener('change', listener, { signal });
  }

  /** What a plaque shows. Of two equal scores, the one that was there first stays ahead. */
  topOf({ id, starting }: Board): Score[] {
    const earned = this.entries.filter(({ relic }) => relic === id);
    return topThree([...starting, ...earned.map(({ name, score }) => ({ name, score }))]);
  }

  /** The place that a score would take, from 0; nothing if it is not good enough. */
  placeOf(board: Board, score: number): number | undefined {
    const newcomer = { name: '', score };
    const place = topThree([...this.topOf(board), newcomer]).indexOf(newcomer);
    return score > 0 && place >= 0 ? place : undefined;
  }

  get lastName(): string | undefined {
    return this.signed ?? this.entries.toSorted((a, b) => b.at - a.at)[0]?.name;
  }

  /** `name` has been through `tidyName`. */
  add({ id }: Board, { name, score }: Score): void {
    this.signed = name;
    this.sync([{ relic: id, name, score, at: this.now() }]);
  }

  export(): string {
    this.sync();
    return writeScores(this.entries);
  }

  /** Merges an exported file, and counts the scores that it brought. A file with any fault changes nothing. */
  import(written: string): { added: number; fault?: Reading['fault'] } {
    const { entries, fault } = readScores(written);
    if (fault) return { added: 0, fault };
    this.sync();
    // The file's names may be other people's.
    this.signed = this.lastName ?? '';
    const before = this.entries;
    this.sync(entries);
    return { added: countNew(this.entries, before) };
  }

  /** Takes in what is stored, and stores what it lacks: a score that another tab wrote over is thus put back. */
  sync(added: readonly Entry[] = []): void {
    const before = this.entries;
    this.entries = mergeScores(before, added);
    try {
      this.exchange();
    } catch {
      this.onProblem({ kind: 'blocked' });
    }
    if (countNew(this.entries, before) > 0) this.changes.dispatchEvent(new Event('change'));
  }

  private exchange(): void {
    const written = this.store().getItem(SCORES_KEY);
    const { entries, fault }: Reading = written === null ? { entries: [] } : readScores(written);
    this.entries = mergeScores(this.entries, entries);
    if (fault?.kind === 'newer') {
      // Where it is, the release that wrote it will find it again.
      this.onProblem({ kind: 'newer' });
      return;
    }
    if (fault) this.onProblem({ kind: 'damaged', aside: setAside(this.store, SCORES_KEY) });
    if (countNew(this.entries, fault ? [] : entries) > 0) this.store().setItem(SCORES_KEY, writeScores(this.entries));
  }
}
