import * as v from 'valibot';
import { count, fields, flag, oneOf, text } from '../../../core/options.ts';
import { hitPoints, MOVES, rulesSchema, type Setup, traits } from '../schema.ts';

/** The endings that someone chooses. The other two follow from the wounds. */
export const RETREATS = ['heroes_flee', 'heroes_surrender', 'foes_flee', 'foes_surrender'] as const;
const ENDINGS = ['victory', 'defeat', ...RETREATS] as const;

const whole = count(0, Number.MAX_SAFE_INTEGER);
const ends = { from: text, to: text };
const fighter = fields({ id: text, side: oneOf(['heroes', 'foes']), name: text, wounds: hitPoints, ...traits });
const die = fields({ id: text, owner: text, speed: whole, move: oneOf(MOVES), veiled: flag });
const blow = fields({ ...ends, clash: flag });

const entry = v.variant('type', [
  fields({ type: v.literal('round'), round: whole }),
  fields({ type: v.literal('aim'), ...ends }),
  fields({ type: v.literal('withdraw'), die: text }),
  fields({ type: v.literal('strike'), ...ends }),
  fields({ type: v.literal('clash'), ...ends, totals: v.strictTuple([whole, whole]), winner: v.nullable(text) }),
  fields({ type: v.literal('damage'), target: text, amount: hitPoints }),
  fields({ type: v.literal('end'), ending: oneOf(ENDINGS) }),
]);

const shape = fields({
  seed: text,
  rules: rulesSchema,
  fighters: v.array(fighter),
  round: whole,
  /** In the order of initiative. */
  dice: v.array(die),
  arrows: v.array(fields(ends)),
  /** The dice that have had their turn this round. */
  spent: v.array(text),
  /** A blow that has landed, and whose damage is still to apply. */
  blow: v.nullable(blow),
  ending: v.nullable(oneOf(ENDINGS)),
  log: v.array(entry),
});

export type Combat = Readonly<v.InferOutput<typeof shape>>;
export type Fighter = Combat['fighters'][number];
export type Die = Combat['dice'][number];
export type Arrow = Combat['arrows'][number];
export type Entry = Combat['log'][number];
export type Side = Fighter['side'];
export type Ending = (typeof ENDINGS)[number];
export type Retreat = (typeof RETREATS)[number];

export const dieIds = ({ id, dice }: Fighter): string[] => Array.from({ length: dice }, (_, i) => `${id}.${i + 1}`);

function holdsTogether({ fighters, dice, arrows, blow, log }: v.InferOutput<typeof shape>): boolean {
  const isFighter = (id: string): boolean => fighters.some((each) => each.id === id);
  const isDie = (id: string): boolean => dice.some((each) => each.id === id);
  return (
    fighters.every(({ health, wounds }) => wounds <= health) &&
    dice.every(({ id, owner }) => fighters.some((each) => each.id === owner && dieIds(each).includes(id))) &&
    [...arrows, ...(blow ? [blow] : [])].every(({ from, to }) => isDie(from) && isDie(to)) &&
    log.every((each) => each.type !== 'damage' || isFighter(each.target))
  );
}

export const combatSchema = v.pipe(shape, v.check(holdsTogether, 'a combat whose fighters, dice and arrows agree'));

export const fighterId = (side: Side, index: number): string => `${side === 'heroes' ? 'hero' : 'foe'}${index + 1}`;

/** The combat before its first round. `wounds` are those that the heroes bring with them. */
export function startCombat(setup: Setup, wounds: number[] = []): Combat {
  const enter = (side: Side, brought: number[]): Fighter[] =>
    setup[side].map((each, i) => ({ ...each, id: fighterId(side, i), side, wounds: brought[i] ?? 0 }));
  return {
    seed: String(setup.seed),
    rules: setup.rules,
    fighters: [...enter('heroes', wounds), ...enter('foes', [])],
    round: 0,
    dice: [],
    arrows: [],
    spent: [],
    blow: null,
    ending: null,
    log: [],
  };
}
