import { divide, lerp, type Vec2 } from '../../../../core/math.ts';
import { at, type Brush, fill, stroke } from '../../../drawing/brush.ts';
import { INK } from '../paint.ts';

/** The joint between two bones of one length. `bend` picks its side. */
export function jointOf([x0, y0]: Vec2, [x1, y1]: Vec2, bone: number, bend: number): Vec2 {
  const span = Math.hypot(x1 - x0, y1 - y0) || 1;
  const out = (bend * Math.sqrt(Math.max(0, bone ** 2 - (span / 2) ** 2))) / span;
  return [(x0 + x1) / 2 + (y1 - y0) * out, (y0 + y1) / 2 - (x1 - x0) * out];
}

/** A bone with its flesh: round at both ends, and swelling a little between them. */
function flesh([x0, y0]: Vec2, [x1, y1]: Vec2, from: number, to: number): string {
  const span = Math.hypot(x1 - x0, y1 - y0) || 1;
  const point = (along: number, out: number): string =>
    `${lerp(x0, x1, along) + ((y1 - y0) / span) * out} ${lerp(y0, y1, along) - ((x1 - x0) / span) * out}`;
  const belly = from * 1.15;
  return `M${point(0, from)}Q${point(0.4, belly)} ${point(1, to)}A${to} ${to} 0 0 1 ${point(1, -to)}Q${point(0.4, -belly)} ${point(0, -from)}A${from} ${from} 0 0 1 ${point(0, from)}Z`;
}

export function drawLimb(brush: Brush, points: Vec2[], widths: number[], colors: string[], isFar: boolean): void {
  const bone = (i: number, share = 1): string =>
    flesh(points[i], points[i + 1], widths[i] * share, widths[i + 1] * share);
  stroke(brush, INK, 3.4, bone(0) + bone(1));
  for (const i of [0, 1]) fill(brush, colors[i], bone(i));
  fill(brush, isFar ? '#10082850' : '#10082826', bone(0) + bone(1));
  at(brush, { x: 1.5, y: -2 }, () => fill(brush, isFar ? '#ffffff12' : '#ffffff2c', bone(0, 0.5) + bone(1, 0.5)));
}

/** A strip that trails from the origin, with a wave running down it. */
export function ribbon(length: number, drop: number, width: number, time: number): string {
  const edge = (side: number): string[] =>
    divide(12, 0, 1).map((along) => {
      const y = drop * along + 7 * along * Math.sin(along * 7 - time * 4);
      return `${4 - length * along} ${y + side * width * (1 - along ** 4)}`;
    });
  return `M${[...edge(-1), ...edge(1).reverse()].join('L')}Z`;
}

/** Cloth that hangs from the origin, and waves at its hem. */
export function cape(time: number): string {
  const wave = (phase: number): number => 5 * Math.sin(time * 3 + phase);
  const [x, y] = [wave(0) - 74, wave(1) + 104];
  return `M4 -3Q${x * 0.5} ${y * 0.2 + wave(2)} ${x} ${y}q18 ${22 + wave(3)} 62 20Q${x * 0.2} ${y * 0.6} 4 6Z`;
}
