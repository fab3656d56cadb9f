import type { Vec2 } from '../../../core/math.ts';
import { WIDTH } from '../../drawing/glass.ts';
import { type Combat, dieIds, type Side } from '../rules/combat.ts';
import { sideOf } from '../rules/queries.ts';

export const MIDDLE = WIDTH / 2;
export const FLOOR = 512;
/** The room that a die and its move take, which is also what a finger can hit. */
export const DIE_BOX = { width: 70, height: 104 };
const DICE_ROW = 210;
/** To the middle of each side's row. */
const DICE_FROM_MIDDLE = 212;

/** The way that each side looks, along x. */
export const FACING: Record<Side, number> = { heroes: 1, foes: -1 };

/** The centre of each die's box, from left to right. A die keeps its place for a whole bout, above its owner. */
export function placeDice(combat: Combat): Map<string, Vec2> {
  const places: [string, Vec2][] = [];
  for (const side of ['heroes', 'foes'] as const) {
    const ids = sideOf(combat, side).flatMap(dieIds);
    for (const [i, id] of ids.entries()) {
      const fromMiddle = DICE_FROM_MIDDLE + (i - (ids.length - 1) / 2) * (DIE_BOX.width + (ids.length < 5 ? 8 : 2));
      if (combat.dice.some((die) => die.id === id)) places.push([id, [MIDDLE - FACING[side] * fromMiddle, DICE_ROW]]);
    }
  }
  return new Map(places.sort(([, a], [, b]) => a[0] - b[0]));
}

export function dieAt(combat: Combat, [x, y]: Vec2): string | undefined {
  const covers = ([left, top]: Vec2): boolean =>
    Math.abs(x - left) <= DIE_BOX.width * 0.56 && Math.abs(y - top) <= DIE_BOX.height * 0.65;
  const near = [...placeDice(combat)].filter(([, place]) => covers(place));
  return near.sort(([, a], [, b]) => Math.abs(a[0] - x) - Math.abs(b[0] - x))[0]?.[0];
}
