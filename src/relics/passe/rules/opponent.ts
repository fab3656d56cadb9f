import type { Nerve } from '../schema.ts';
import type { Die } from './combat.ts';
import type { DuelSummary } from './summary.ts';
import type { Tools } from './tools.ts';

/** The point of honour: a challenge from a die that is no slower cannot be ignored. */
export const mustAnswer = (challenger: Die, challenged: Die): boolean => challenger.speed >= challenged.speed;

const idleDice = ({ dice }: DuelSummary): Die[] => dice.filter(({ side, aim }) => side === 'foes' && aim === null);

/** Each free die of the foes turns on the fastest die that challenges it. */
export function answerChallenges(tools: Tools): void {
  const summary = tools.summary();
  for (const die of idleDice(summary)) {
    const challenger = summary.dice.find((other) => other.aim === die.id && mustAnswer(other, die));
    if (challenger) tools.call('perform_attack', { from: die.id, to: challenger.id });
  }
}

/** The dice that are left go for the weakest hero, and keep out of a clash where they can. */
export function pressAttack(tools: Tools): void {
  const summary = tools.summary();
  const standing = summary.fighters.filter(({ side, health }) => side === 'heroes' && health > 0);
  standing.sort((a, b) => a.health - b.health);
  const targets = standing.flatMap(({ id }) => summary.dice.filter(({ owner }) => owner === id));
  for (const [i, die] of idleDice(summary).entries()) {
    const open = targets.filter(({ aim }) => aim !== die.id);
    const weakest = open.filter(({ owner }) => owner === open[0].owner);
    tools.call('perform_attack', { from: die.id, to: (weakest[i % weakest.length] ?? targets[0]).id });
  }
}

/** Between two rounds, foes who have lost too much give up. */
export function weighRetreat(tools: Tools, { below, will }: Nerve): void {
  const foes = tools.summary().fighters.filter(({ side }) => side === 'foes');
  const total = (key: 'health' | 'fullHealth'): number => foes.reduce((sum, foe) => sum + foe[key], 0);
  if (total('health') < below * total('fullHealth')) tools.call('end_combat', { reason: `foes_${will}` });
}
