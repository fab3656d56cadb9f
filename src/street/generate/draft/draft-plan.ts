import type { Random } from '../../../core/random.ts';
import type { Recipe } from '../recipe.ts';
import { gateOf } from './arrival.ts';
import type { Drafting } from './drafting.ts';
import { drawTown } from './draw-town.ts';
import { drawWinding } from './draw-winding.ts';
import { settleLevels } from './levels.ts';
import { Sketch } from './sketch.ts';
import { townWall } from './town-wall.ts';
import { type Draft, writeOut } from './write-out.ts';

export type { Draft };

const DRAW = { winding: drawWinding, town: drawTown };
/** Over this many attempts, a draft gives up whatever makes it likely to fail. */
const PATIENCE = 16;
const MOST_ATTEMPTS = 200;

/**
 * Makes up the plan of an era: one `winding` street that has `length` metres of way, or a `town` that is as far across.
 * Neither is ever smaller than its square, its monuments and two gates need.
 */
export function draftPlan(kind: keyof typeof DRAW, length: number, { town }: Recipe, random: Random): Draft {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const drafting: Drafting = { sketch: new Sketch(), town, random: random.fork(attempt) };
    const outcome = DRAW[kind](drafting, length, Math.min(attempt / PATIENCE, 1));
    if (!outcome) continue;
    const gates = outcome.arms.map(gateOf);

    const wall = kind === 'town' && town.fortified ? townWall(drafting.sketch, gates) : [];
    if (!wall) continue;
    drafting.sketch.landmarks.push(...wall);
    return writeOut(drafting, settleLevels(drafting, outcome.uphill), gates);
  }
  throw new RangeError(`No ${kind} plan of ${length} m keeps the rules of its era.`);
}
