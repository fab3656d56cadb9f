import { SIDES, spread } from '../../../core/math.ts';
import { at, type Brush, fill, stroke } from '../../drawing/brush.ts';
import { outward } from '../../drawing/colors.ts';
import { ring } from '../../drawing/paths.ts';
import { around, FIELD, LADDER } from './layout.ts';
import { SOOT, shade, sheen, stud } from './paint.ts';
import type { Show } from './show.ts';
import type { Studio } from './studio.ts';

const BELL = 'M0 3Q8 3 9 13Q9 22 15 27H-15Q-9 22 -9 13Q-8 3 0 3Z';
const BELLS = spread(9, LADDER.x - LADDER.halfWidth, LADDER.x + LADDER.halfWidth);
const BEAM = LADDER.y - 16;

/** Where a version has no multiplier, a row of bells that swing when it scores. */
export function drawBells(brush: Brush, studio: Studio, { mood, time, calm }: Show): void {
  const { metal } = studio.palette;
  const bronze = sheen(brush, metal, around(0, 14, 18));
  studio.rail(brush, { ...LADDER, y: BEAM }, 3);
  for (const [i, x] of BELLS.entries()) {
    const swing = calm ? 0 : Math.sin(time * 9 - i * 0.9) * (0.02 + Math.max(mood, 0) * 0.5);
    at(brush, { x, y: BEAM, turn: swing, scale: 1.1 - Math.abs(i - 4) * 0.07 }, () => {
      stud(brush, swing * 14, 28, 3, shade(metal, -0.3));
      stroke(brush, SOOT, 2, BELL);
      fill(brush, bronze, BELL);
      stroke(brush, shade(metal, -0.55), 1, 'M-10 22H10M-7 9H7');
      stud(brush, 0, 0, 3.5, metal);
    });
  }
}

/** Clockwise round the field. */
const LAMPS = SIDES.flatMap((side) => [
  ...spread(13, -0.5, 0.5).map((along) => [-side * along, side / 2]),
  ...spread(12, -0.5, 0.5).map((along) => [-side / 2, -side * along]),
]).map(([x, y]) => ({ x: FIELD.x + x * FIELD.width, y: FIELD.y + y * FIELD.height }));

/** During free spins, a slow wave of light runs round the field. */
export function drawLamps(brush: Brush, { palette }: Studio, { machine, time, calm }: Show): void {
  if (machine.state.freeSpins === null && machine.event?.type !== 'freeSpinsStart') return;
  const light = outward(brush, 0, 0, 16, '#ffffff', palette.accent, `${palette.accent}50`, `${palette.accent}00`);
  for (const [i, lamp] of LAMPS.entries()) {
    const scale = calm ? 0.8 : 0.8 + 0.3 * Math.sin((i * Math.PI) / 2.5 - time * 6);
    at(brush, { ...lamp, scale }, () => fill(brush, light, ring(0, 0, 16)));
  }
}
