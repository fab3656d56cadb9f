import type { Cabinet, Drawer } from '../game.ts';
import { readProgress, writeSave } from './rules/save.ts';
import { scoreOf } from './rules/score.ts';
import { firstBout, isOver, type Progress, Tournament } from './rules/tournament.ts';
import type { Passe } from './schema.ts';

export type Origin = 'here' | 'elsewhere';

interface Kept {
  tournament: Tournament;
  /** The final score. It belongs to the tab that ended the game, so that no other scores it again. */
  earned(): number | undefined;
}

/** A state of the game, with the text that it was saved and sent as. */
interface Save {
  progress: Progress;
  text: string;
  origin: Origin;
}

function tryToRead(version: Passe, text: string, onFault?: (reason: string) => void): Progress | undefined {
  try {
    return readProgress(version, text);
  } catch (error) {
    onFault?.((error as Error).message);
    return undefined;
  }
}

/** The game in the drawer. One that cannot be read is set aside. */
export function takeSave(drawer: Drawer, version: Passe): Save | undefined {
  const text = drawer.read();
  if (text === undefined) return undefined;
  const progress = tryToRead(version, text, (reason) => drawer.setAside(reason));
  return progress && { progress, text, origin: 'here' };
}

/** Tabs that act in the same instant must all keep the same game: the one that has gone furthest, or else by its text. */
function prevails(version: Passe, a: Save, b: Save): boolean {
  const lead = (measure: (progress: Progress) => number): number => measure(a.progress) - measure(b.progress);
  const ahead =
    lead((progress) => Number(isOver(version, progress))) ||
    lead(({ bout }) => bout) ||
    lead(({ combat }) => combat.log.length);
  return ahead === 0 ? a.text > b.text : ahead > 0;
}

/**
 * Resumes the game in the drawer, or begins one. Each action is saved, and sent to the other tabs that show this Relic.
 * `show` is given the first state, then every other, wherever it was played.
 */
export function keepTournament(
  { id, seed, drawer, signal }: Pick<Cabinet, 'id' | 'seed' | 'drawer' | 'signal'>,
  version: Passe,
  show: (progress: Progress, origin: Origin) => void,
): Kept {
  let latest: Save = takeSave(drawer, version) ?? { progress: firstBout(version, seed), text: '', origin: 'here' };
  const start = latest.progress;
  show(start, 'here');

  const tabs = new BroadcastChannel(`sept-horloges/${id}`);
  signal.addEventListener('abort', () => tabs.close());
  const hasEnded = (): boolean => isOver(version, latest.progress);
  const earned = (): number | undefined =>
    hasEnded() && latest.origin === 'here' ? scoreOf(latest.progress) : undefined;

  function publish(): void {
    if (hasEnded()) drawer.clear();
    else drawer.write(latest.text);
    tabs.postMessage(latest.text);
  }

  const tournament = new Tournament(version, start, (progress) => {
    latest = { progress, text: writeSave(progress), origin: 'here' };
    publish();
    show(progress, 'here');
  });

  tabs.addEventListener('message', ({ data: text }) => {
    const progress = tryToRead(version, text);
    if (!progress || text === latest.text || earned() !== undefined) return;
    const heard: Save = { progress, text, origin: 'elsewhere' };
    // The other tab has just written its own game over this one.
    if (!hasEnded() && prevails(version, latest, heard)) return publish();
    // What is taken up is neither saved nor sent on, so there is no echo.
    latest = heard;
    tournament.adopt(progress);
    show(progress, 'elsewhere');
  });
  return { tournament, earned };
}
