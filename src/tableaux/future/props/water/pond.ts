import * as v from 'valibot';
import { clamp, divide, GOLDEN_ANGLE, SIDES, smoothstep, spread, TURN, type Vec2 } from '../../../../core/math.ts';
import { noise } from '../../../../core/noise.ts';
import { measure } from '../../../../core/options.ts';
import { GUTTER } from '../../../../layout/cross-section.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { emit, solidBox, sound } from '../../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { BOXINESS, boxy } from '../boxy.ts';
import { BOARDWALK_WIDTH, type Course, drawBoardwalk } from './boardwalk.ts';
import { drawBanks, drawWaters, type Shore } from './shore.ts';
import { drawReeds, drawWaterLamp } from './waterside.ts';

function shoreOf(width: number, span: number, seed: number): Shore {
  return (round, back = 0) => {
    const bay = noise(round, 0, 13, 1, seed) * 0.7 + 0.2;
    const out = back - bay;
    return [boxy(Math.cos(round * TURN)) * (width / 2 + out), boxy(Math.sin(round * TURN)) * (span / 2 + out)];
  };
}

/** Keeps walkers out of the water, a row at a time, and off all of it but the boardwalk. */
function fence(b: MeshBuilder, width: number, span: number, course?: Course): void {
  const rows = Math.ceil(span / 0.8);
  for (const z of spread(rows, -span / 2, span / 2)) {
    const half = (width / 2 + 0.1) * (1 - Math.abs((2 * z) / span) ** (2 / BOXINESS)) ** (BOXINESS / 2);
    for (const side of SIDES) {
      const inner = course ? clamp(course(z) + side * (BOARDWALK_WIDTH / 2 - 0.1), -half, half) : 0;
      const across = half - side * inner;
      if (across > 0) solidBox(b, [across, 0.5, span / rows], [inner + (side * across) / 2, 0.25, z]);
    }
  }
}

/** Warm water along z that steams between banks of snow. A boardwalk may run down it, at `boardwalk` along x. */
export const makePond = defineProp(
  'pond',
  {
    length: length(8, 4, 30),
    width: length(4, 3, 14),
    boardwalk: v.optional(measure(-5, 5)),
  },
  (b, { length: span, width, boardwalk }) => {
    sound(b, 'water');
    const shore = shoreOf(width, span, b.random.integer(0, 99));
    const stations = divide(Math.ceil((span + width) * 4), 0, 1);
    const course: Course | undefined =
      boardwalk === undefined ? undefined : (z) => boardwalk - Math.sin((z / span + 0.3) * TURN * 0.8) * 0.45;
    const clearAt = ([x, z]: Vec2): number => (course ? smoothstep(1.8, 2.6, Math.abs(x - course(z))) : 1);

    // Set down in a gutter, it would lie under the road. It can be higher only where no boardwalk cuts its banks.
    const y = course ? 0 : GUTTER.depth + 0.01;
    b.at({ y }, () => drawWaters(b, shore, stations));
    drawBanks(b, shore, stations, clearAt);
    for (const [i, round] of spread(Math.ceil((span + width) * 0.4), 0, 1).entries()) {
      const [x, z] = shore(round + b.random.jitter(0.02), -0.35);
      if (clearAt([x, z]) < 1) continue;
      b.at({ x, z, yaw: i }, () => drawReeds(b));
      if (i % 2) emit(b, 'mist', [x * 0.7, 0.45, z * 0.9], 2, 'fluorescent', 0.6);
    }
    for (const [i, out] of spread(Math.round((span * width) / 13), 0.05, 0.55).entries()) {
      const [x, z] = shore((i * GOLDEN_ANGLE) / TURN).map((value) => value * Math.sqrt(out));
      if (clearAt([x, z]) > 0.5) b.at({ x, y, z }, () => drawWaterLamp(b));
    }
    if (course) drawBoardwalk(b, course, span + 1.6);
    fence(b, width, span, course);
  },
);
