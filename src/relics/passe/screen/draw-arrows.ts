import { lerp, type Vec2 } from '../../../core/math.ts';
import { at, type Brush, stroke } from '../../drawing/brush.ts';
import type { Arrow, Combat } from '../rules/combat.ts';
import { isMutual, ownerOf } from '../rules/queries.ts';
import { DIE_BOX, FACING, placeDice } from './layout.ts';
import { INK, inked } from './paint.ts';
import type { View } from './view.ts';

const GREY = '#888899';
const BLUE = '#4a9eff';
export const YELLOW = '#ffd84a';
const SEGMENTS = 28;
const HEAD = 20;

type Curve = (along: number) => Vec2;

/** How high a die's arrow flies. Each die has its own lane, higher for an outer one, so that arrows stay apart. */
function riseOf(combat: Combat, die: string): number {
  const { side } = ownerOf(combat, die);
  const row = [...placeDice(combat).keys()].filter((id) => ownerOf(combat, id).side === side);
  const lane = side === 'heroes' ? row.length - row.indexOf(die) : row.indexOf(die) + 0.5;
  return 10 + (lane * 78) / Math.max(3, row.length);
}

function curveOf([x0, y0]: Vec2, [x1, y1]: Vec2, rise: number): Curve {
  return (along) => {
    // Slow at both ends, so that an arrow leaves and meets its dice steeply.
    const across = lerp(along, along * along * (3 - 2 * along), 0.8);
    return [lerp(x0, x1, across), lerp(y0, y1, along) - 4 * rise * along * (1 - along)];
  };
}

/** The first point, going back from `along`, that is `distance` away. */
function backFrom(curve: Curve, along: number, distance: number): number {
  const [x, y] = curve(along);
  let back = along;
  while (back > 0 && Math.hypot(curve(back)[0] - x, curve(back)[1] - y) < distance) back -= 0.004;
  return back;
}

function drawArrow(brush: Brush, curve: Curve, tip: number, color: string): void {
  const neck = backFrom(curve, tip, HEAD * 0.7);
  const shaft = `M${Array.from({ length: SEGMENTS + 1 }, (_, i) => curve((neck * i) / SEGMENTS)).join('L')}`;
  const [[x, y], [neckX, neckY]] = [curve(tip), curve(neck)];
  stroke(brush, INK, 10, shaft);
  at(brush, { x, y, turn: Math.atan2(y - neckY, x - neckX) }, () =>
    inked(brush, color, `M0 0L${-HEAD} -10L${4 - HEAD} 0L${-HEAD} 10Z`, 4),
  );
  stroke(brush, color, 6, shaft);
}

/** Grey while it is drawn, blue one way, and yellow for two that meet halfway. */
export function drawArrows(brush: Brush, view: View): void {
  const { combat, acting } = view.beat;
  const places = placeDice(combat);
  const above = (die: string, shift = 0): Vec2 => {
    const [x, y] = places.get(die) as Vec2;
    return [x + shift, y - DIE_BOX.height / 2 + 2];
  };
  const mutualLast = (a: Arrow, b: Arrow): number => Number(isMutual(combat, a)) - Number(isMutual(combat, b));

  for (const arrow of combat.arrows.toSorted(mutualLast)) {
    const { from, to } = arrow;
    const isActing = from === acting?.from || (from === acting?.to && to === acting.from);
    if (combat.spent.includes(from) && !isActing) continue;
    const { side } = ownerOf(combat, from);
    at(brush, { alpha: acting && !isActing ? 0.4 : 1 }, () => {
      if (isMutual(combat, arrow)) {
        const curve = curveOf(above(from), above(to), riseOf(combat, side === 'heroes' ? from : to));
        drawArrow(brush, curve, backFrom(curve, 0.5, 2), YELLOW);
      } else {
        // It lands beside the arrow that may leave its target.
        drawArrow(brush, curveOf(above(from), above(to, -18 * FACING[side]), riseOf(combat, from)), 1, BLUE);
      }
    });
  }

  const { grip } = view;
  const end = grip?.over ? above(grip.over) : grip?.point;
  if (!grip || !end) return;
  const start = above(grip.die);
  drawArrow(brush, curveOf(start, end, Math.min(riseOf(combat, grip.die), Math.abs(end[0] - start[0]) / 3)), 1, GREY);
}
