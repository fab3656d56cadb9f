import { bot as automate } from '../../src/relics/automate/bot.ts';
import { relicEraOf } from '../../src/relics/eras.ts';
import { bot as passe } from '../../src/relics/passe/bot.ts';
import { bot as souffle } from '../../src/relics/souffle/bot.ts';
import { TABLEAUX } from '../../src/tableaux/tableaux.ts';

export const BOTS = { souffle, passe, automate };
export const ERAS = Object.fromEntries(TABLEAUX.map(({ year, era }) => [year, relicEraOf(era)]));

/**
 * Who holds each place: a bot of this skill, with the game of its own that beats this share of the others. One game
 * alone could be a fluke that nobody would ever match.
 */
export const PLACES = [
  { skill: 0.7, share: 0.75 },
  { skill: 0.4, share: 0.5 },
  { skill: 0.1, share: 0.25 },
];
const GAMES_PLAYED = 21;

export const play = (game, year, place, seed) => BOTS[game](ERAS[year], seed, PLACES[place].skill);

/** The seed and the score of each of a house's three records, best first. */
export function chooseRecords(game, year) {
  let ceiling = Number.POSITIVE_INFINITY;
  return PLACES.map(({ share }, place) => {
    const played = Array.from({ length: GAMES_PLAYED }, (_, seed) => ({ seed, score: play(game, year, place, seed) }));
    const ranked = played.toSorted((a, b) => a.score - b.score).slice(0, Math.round(share * (GAMES_PLAYED - 1)) + 1);
    const record = ranked.findLast(({ score }) => score < ceiling);
    if (!(record?.score > 0)) throw new Error(`${game}-${year}: the bot earns no score for place ${place + 1}.`);
    ceiling = record.score;
    return record;
  });
}
