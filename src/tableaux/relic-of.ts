import { GAME_TITLES, type GameName } from '../core/game-names.ts';
import type { RelicEntry } from '../street/street-file.ts';
import type { EmblemName } from '../visual/signs/emblems.ts';
import { RECORDS } from './starting-records.ts';

/** A Relic of one of the seven streets. `holders` are the names beside its records, best first. */
export const relicOf = (
  game: GameName,
  year: keyof typeof RECORDS,
  emblem: EmblemName,
  holders: [string, string, string],
): RelicEntry => ({
  id: `${game}-${year}`,
  game,
  title: GAME_TITLES[game],
  emblem,
  scores: holders.map((name, place) => ({ name, score: RECORDS[year][game][place] })),
});
