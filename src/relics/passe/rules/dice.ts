import { clamp } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import { MOVES, type Move } from '../schema.ts';
import { type Arrow, type Combat, type Die, dieIds } from './combat.ts';
import { dieOf, isStanding, ownerOf } from './queries.ts';

const CLASH_FACES = 6;

export const beats = (move: Move, other: Move): boolean => MOVES[(MOVES.indexOf(move) + 1) % MOVES.length] === other;

/** Each roll is named by its round and its die, so that neither a reload nor the order of play changes it. */
const streamOf = (combat: Combat, round: number, die: string): Random => new Random(combat.seed).fork(round).fork(die);

/** The speed dice of those who stand, fastest first. The sort is stable, so heroes win ties. */
export function rollSpeedDice(combat: Combat, round: number): Die[] {
  const { faces } = combat.rules;
  const dice = combat.fighters.filter(isStanding).flatMap((fighter) =>
    dieIds(fighter).map((id): Die => {
      const { id: owner, haste, moves, veil } = fighter;
      const random = streamOf(combat, round, id);
      const speed = clamp(random.integer(1, faces) + haste, 1, faces);
      return { id, owner, speed, move: random.pick(moves), veiled: random.chance(veil) };
    }),
  );
  return dice.sort((a, b) => b.speed - a.speed);
}

function bonusOf(combat: Combat, { from, to }: Arrow): number {
  const hasEdge = beats(dieOf(combat, from).move, dieOf(combat, to).move);
  return ownerOf(combat, from).skill + (hasEdge ? combat.rules.edge : 0);
}

export const reversed = ({ from, to }: Arrow): Arrow => ({ from: to, to: from });

export const rollClash = (combat: Combat, arrow: Arrow): number =>
  streamOf(combat, combat.round, arrow.from).fork('clash').integer(1, CLASH_FACES) + bonusOf(combat, arrow);

/** The chance that the die which the arrow leaves wins a clash with the die that it points at. */
export function oddsOf(combat: Combat, arrow: Arrow): number {
  const lead = bonusOf(combat, arrow) - bonusOf(combat, reversed(arrow));
  let wins = 0;
  for (let roll = 1; roll <= CLASH_FACES; roll++) wins += clamp(roll + lead - 1, 0, CLASH_FACES);
  return wins / CLASH_FACES ** 2;
}

/** How many clashes in a row the side of this die has won this round. */
export function runOf(combat: Combat, die: string): number {
  const { side } = ownerOf(combat, die);
  const thisRound = combat.log.slice(combat.log.findLastIndex(({ type }) => type === 'round'));
  const won = thisRound.flatMap((entry) =>
    entry.type === 'clash'
      ? [combat.dice.some(({ id }) => id === entry.winner && ownerOf(combat, id).side === side)]
      : [],
  );
  return won.length - 1 - won.lastIndexOf(false);
}
