import * as v from 'valibot';
import { count, fields, readOptions, text } from '../../../core/options.ts';
import type { Passe } from '../schema.ts';
import { type Combat, combatSchema, fighterId } from './combat.ts';
import type { Progress } from './tournament.ts';

const FORMAT = 1;
const OWNER = 'Saved duel';
const format = v.literal(FORMAT, `${FORMAT}, the only format that this version reads`);

export const writeSave = (state: Progress | { combat: Combat }): string => JSON.stringify({ format: FORMAT, ...state });

function parse(saved: string): unknown {
  try {
    return JSON.parse(saved);
  } catch (cause) {
    throw new RangeError(`${OWNER}: it is not JSON.`, { cause });
  }
}

export const readCombat = (saved: string): Combat =>
  readOptions(OWNER, fields({ format, combat: combatSchema }), parse(saved)).combat;

export function readProgress(version: Passe, saved: string): Progress {
  const schema = fields({
    format,
    seed: text,
    bout: count(0, version.bouts.length - 1),
    banked: count(0, Number.MAX_SAFE_INTEGER),
    combat: combatSchema,
  });
  const { format: _, ...progress } = readOptions(OWNER, schema, parse(saved));
  const expected = [
    ...version.heroes.map(({ dice }, i) => [fighterId('heroes', i), 'heroes', dice]),
    ...version.bouts[progress.bout].foes.map(({ dice }, i) => [fighterId('foes', i), 'foes', dice]),
  ];
  if (String(progress.combat.fighters.map(({ id, side, dice }) => [id, side, dice])) !== String(expected))
    throw new RangeError(`${OWNER}: its fighters are not those of this bout.`);
  return progress;
}
