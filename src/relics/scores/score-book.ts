import { keepStorage } from '../../core/keep-storage.ts';
import { type Score, topThree } from '../../visual/signs/plaque.ts';
import { SCORES_KEY } from './key.ts';
import { isUnnamedKin, lineageOf } from './kin.ts';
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

const isSameFeat = (a: Entry, b: Entry): boolean => a.at === b.at && a.score === b.score && a.relic === b.relic;

/** The scores that visitors have earned in this browser. */
export class ScoreBook {
  readonly store: Store;
  onProblem: (problem: Problem) => void = () => {};
  private entries: Entry[] = [];
  private signed: string | undefined;
  private held: (() => Entry[]) | undefined;
  private readonly changes = new EventTarget();
  private readonly now: () => number;

  constructor(store: Store, now: () => number) {
    this.store = store;
    this.now = now;
  }

  watch(listener: () => void, signal?: AbortSignal): void {
    this.changes.addEventListener('change', listener, { signal });
  }

  /**
   * Tells which stored names are this Relic's. An unnamed street answers to those of all its editions. So does one that
   * has been given a name, until it has a score under that name.
   */
  namesOf({ id }: Board): (relic: string) => boolean {
    const settled = !lineageOf(id).unnamed && this.entries.some(({ relic }) => relic === id);
    return (relic) => relic === id || (!settled && isUnnamedKin(relic, id));
  }

  private earnedAt(board: Board): Entry[] {
    const answersTo = this.namesOf(board);
    return this.entries.filter(({ relic }) => answersTo(relic));
  }

  /** Of two equal scores, the one that was there first stays ahead. */
  private rank(board: Board): (Score | Entry)[] {
    return topThree([...board.starting, ...this.earnedAt(board)]);
  }

  /** What a plaque shows. */
  topOf(board: Board): Score[] {
    return this.rank(board).map(({ name, score }) => ({ name, score }));
  }

  /** Whether the plaque shows this very entry. Better ones may have come in since it was earned. */
  shows(board: Board, entry: Entry): boolean {
    return this.rank(board).some((each) => 'at' in each && isSameFeat(each, entry));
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

  /** What must be stored for a new entry. A street's first under a new name brings the older ones along. */
  private withHeritage(board: Board, entry: Entry): Entry[] {
    const inherited = lineageOf(board.id).unnamed ? [] : this.earnedAt(board);
    return [...inherited.map((each) => ({ ...each, relic: board.id })), entry];
  }

  /** `name` has been through `tidyName`. */
  add(board: Board, { name, score }: Score, at = this.now()): Entry {
    const entry = { relic: board.id, name, score, at };
    this.signed = name;
    this.sync(this.withHeritage(board, entry));
    return entry;
  }

  /** Holds a score while its name is being written, so that an export has it already. Returns what adds it. */
  hold(board: Board, score: number, name: () => string): () => Entry {
    const at = this.now();
    this.held = () => this.withHeritage(board, { relic: board.id, name: name(), score, at });
    return () => {
      this.held = undefined;
      return this.add(board, { name: name(), score }, at);
    };
  }

  export(): string {
    this.sync();
    return writeScores(mergeScores(this.entries, this.held?.() ?? []));
  }

  /** Merges an exported file, and counts the scores that it brought. A file with any fault changes nothing. */
  import(written: string): { added: number; fault?: Reading['fault'] } {
    const { entries, fault } = readScores(written);
    if (fault) return { added: 0, fault };
    this.sync();
    // The file's names may be other people's.
    this.signed = this.lastName ?? '';
    const before = this.entries;
    // A score that was exported before it was signed may come back under another name.
    const known = [...before, ...(this.held?.() ?? [])];
    this.sync(entries.filter((entry) => !known.some((each) => isSameFeat(each, entry))));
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
    if (this.entries.length > 0) keepStorage();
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
