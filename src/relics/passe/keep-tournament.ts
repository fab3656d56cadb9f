import type { Cabinet } from '../game.ts';
import { readProgress, writeSave } from './rules/save.ts';
import { firstBout, isOver, type Progress, Tournament } from './rules/tournament.ts';
import type { Passe } from './schema.ts';

export type Origin = 'here' | 'elsewhere';

function tryToRead(version: Passe, saved: string, onFault?: (reason: string) => void): Progress | undefined {
  try {
    return readProgress(version, saved);
  } catch (error) {
    onFault?.((error as Error).message);
    return undefined;
  }
}

/**
 * Resumes the game in the drawer, or begins one. Each action is saved, and sent to the other tabs that show this Relic.
 * `show` is given the first state, then every other, wherever it was played.
 */
export function keepTournament(
  { id, seed, drawer, signal }: Pick<Cabinet, 'id' | 'seed' | 'drawer' | 'signal'>,
  version: Passe,
  show: (progress: Progress, origin: Origin) => void,
): Tournament {
  const saved = drawer.read();
  const resumed = saved === undefined ? undefined : tryToRead(version, saved, (reason) => drawer.setAside(reason));
  const start = resumed ?? firstBout(version, seed);
  show(start, 'here');

  const tabs = new BroadcastChannel(`sept-horloges/${id}`);
  signal.addEventListener('abort', () => tabs.close());
  let lastPlayed: Origin = 'here';
  const tournament = new Tournament(version, start, (progress) => {
    lastPlayed = 'here';
    const text = writeSave(progress);
    // A game that is over belongs to the tab that ended it: no other may resume it and score it again.
    if (isOver(version, progress)) drawer.clear();
    else drawer.write(text);
    tabs.postMessage(text);
    show(progress, 'here');
  });

  // What comes from another tab is neither saved nor sent on, so there is no echo.
  tabs.addEventListener('message', ({ data }) => {
    const progress = tryToRead(version, data);
    const hasScoreToGive = isOver(version, tournament.progress) && lastPlayed === 'here';
    if (!progress || hasScoreToGive) return;
    lastPlayed = 'elsewhere';
    tournament.adopt(progress);
    show(progress, 'elsewhere');
  });
  return tournament;
}
