import { lerp, type Vec2 } from '../../../core/math.ts';
import type { Arrow } from '../rules/combat.ts';
import { isMutual, ownerOf } from '../rules/queries.ts';
import { DIE_BOX, placeDice } from './layout.ts';
import { type Brush, INK, inked, placed, stroke } from './paint.ts';

import type { View } from './view.ts';

const GREY = '#888899';
const BLUE = '#4a9eff';
export const YELLOW = '#ffd84a';
const SEGMENTS = 28;
const HEAD = 20;

type Curve = (along: number) => Vec2;

/** A parabola. It is higher for a longer way, so that arrows nest and seldom overlap. */
function curveOf([x0, y0]: Vec2, [x1, y1]: Vec2, lift = 0): Curve {
  const rise = Math.max(12, Math.abs(x1 - x0) * 0.16 - 12 + lift);
  return (along) => {
    // Slow at both ends, so that an arrow leaves and meets its dice steeply.
    const across = lerp(along, along * along * (3 - 2 * along), 0.8);
    return [lerp(x0, x1, across), lerp(y0, y1, along) - 4 * rise * along * (1 - along)];
  };
}

/** The first point, going back from `along`, that is `distance` away. */
function backFrom(curve: Curve, along: number, distance: number): number {
  const [x, y] = curve(along);
  let at = along;
  while (at > 0 && Math.hypot(curve(at)[0] - x, curve(at)[1] - y) < distance) at -= 0.004;
  return at;
}

function drawArrow(brush: Brush, curve: Curve, tip: number, colour: string): void {
  const neck = backFrom(curve, tip, HEAD * 0.7);
  const shaft = `M${Array.from({ length: SEGMENTS + 1 }, (_, i) => curve((neck * i) / SEGMENTS)).join('L')}`;
  const [[x, y], [neckX, neckY]] = [curve(tip), curve(neck)];
  stroke(brush, INK, 10, shaft);
  placed(brush, { x, y, turn: Math.atan2(y - neckY, x - neckX) }, () =>
    inked(brush, colour, `M0 0L${-HEAD} -10L${4 - HEAD} 0L${-HEAD} 10Z`, 4),
  );
  stroke(brush, colour, 6, shaft);
}

/** Grey while it is drawn, blue one way, and yellow for two that meet halfway. */
export function drawArrows(brush: Brush, view: View): void {
  const { combat, acting } = view.beat;
  const places = placeDice(combat);
  const above = (die: string, shift = 0): Vec2 => {
    const [x, y] = places.get(die) as Vec2;
    return [x + shift, y - DIE_BOX.height / 2 + 2];
  };
  const isOwn = ({ from }: Arrow): boolean => ownerOf(combat, from).side === 'heroes';

  for (const arrow of combat.arrows.toSorted((a, b) => Number(isMutual(combat, a)) - Number(isMutual(combat, b)))) {
    const isActing = arrow.from === acting?.from || (isMutual(combat, arrow) && arrow.from === acting?.to);
    if (combat.spent.includes(arrow.from) && !isActing) continue;
    placed(brush, { alpha: acting && !isActing ? 0.4 : 1 }, () => {
      // A lone arrow lands beside the one that may leave its target.
      if (!isMutual(combat, arrow))
        return drawArrow(brush, curveOf(above(arrow.from), above(arrow.to, isOwn(arrow) ? -18 : 18), -13), 1, BLUE);
      const curve = curveOf(above(arrow.from), above(arrow.to));
      drawArrow(brush, curve, backFrom(curve, 0.5, 2), YELLOW);
    });
  }

  const { grip } = view;
  const end = grip?.over ? above(grip.over) : grip?.point;
  if (grip && end) drawArrow(brush, curveOf(above(grip.die), end), 1, GREY);
}
