import { Random } from '../../core/random.ts';
import type { Bot } from '../game.ts';
import type { Arrow, Combat, Die } from './rules/combat.ts';
import { oddsOf, reversed } from './rules/dice.ts';
import { mustAnswer } from './rules/opponent.ts';
import { diceOf, healthLeft, ownerOf } from './rules/queries.ts';
import { scoreOf } from './rules/score.ts';
import { firstBout, isOver, Tournament } from './rules/tournament.ts';
import { MOVES } from './schema.ts';
import { VERSIONS } from './versions/index.ts';

/** Between two arrows of about the same worth, the weaker target wins: its health is divided by this. */
const TIE_BREAK = 50;

/** What a clash gains over two lone blows, in health. The move of a veiled die is guessed, as a player would. */
function worthOfClash(combat: Combat, own: Die, other: Die): number {
  const { power, flourish } = combat.rules;
  const arrow = { from: own.id, to: other.id };
  const guesses = other.veiled ? MOVES : [other.move];
  const gains = guesses.map((move) => {
    const guessed = { ...combat, dice: combat.dice.map((die) => (die === other ? { ...die, move } : die)) };
    const dealt = oddsOf(guessed, arrow) * (power[own.move] + flourish);
    const taken = oddsOf(guessed, reversed(arrow)) * (power[move] + flourish);
    return dealt - taken - (power[own.move] - power[move]);
  });
  return gains.reduce((sum, gain) => sum + gain) / gains.length;
}

/** The arrows of one round, in the order to draw them. At each die, a lesser skill aims more often at random. */
export function planRound(combat: Combat, random: Random, skill: number): Arrow[] {
  const targets = diceOf(combat, 'foes');
  const free = new Set(diceOf(combat, 'heroes'));
  const answered = new Set<Die>();
  const forces = (own: Die, other: Die): boolean => mustAnswer(own, other) && !answered.has(other);
  const worth = (own: Die, other: Die): number =>
    (forces(own, other) ? worthOfClash(combat, own, other) : 0) - healthLeft(ownerOf(combat, other.id)) / TIE_BREAK;

  const plan: Arrow[] = [];
  while (free.size > 0) {
    const choices = [...free].flatMap((own) => targets.map((other) => ({ own, other, worth: worth(own, other) })));
    const { own, other } = random.chance(skill) ? choices.sort((a, b) => b.worth - a.worth)[0] : random.pick(choices);
    if (forces(own, other)) answered.add(other);
    free.delete(own);
    plan.push({ from: own.id, to: other.id });
  }
  return plan;
}

export const bot: Bot = (era, seed, skill) => {
  const version = VERSIONS[era];
  const random = new Random(seed).fork('bot');
  const tournament = new Tournament(version, firstBout(version, seed));
  while (!isOver(version, tournament.progress)) {
    for (const { from, to } of planRound(tournament.progress.combat, random, skill)) tournament.aim(from, to);
    tournament.engage();
  }
  return scoreOf(tournament.progress);
};
