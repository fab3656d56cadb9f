import { lerp, QUARTER_TURN, TURN, type Vec2, wrapAngle } from '../../core/math.ts';

// Outlines lie in the xy plane and run counter-clockwise.

export const rectangle = (width: number, height: number): Vec2[] => [
  [-width / 2, -height / 2],
  [width / 2, -height / 2],
  [width / 2, height / 2],
  [-width / 2, height / 2],
];

export function arc(radius: number, from: number, to: number, segments: number): Vec2[] {
  const points: Vec2[] = [];
  for (let i = 0; i <= segments; i++) {
    const angle = lerp(from, to, i / segments);
    points.push([Math.cos(angle) * radius, Math.sin(angle) * radius]);
  }
  return points;
}

export const circle = (radius: number, sides: number): Vec2[] => arc(radius, 0, TURN, sides).slice(0, -1);

/**
 * The curve of an arch that springs at y = 0, from right to left. It is pointed when it rises more than half its
 * width, and a basket handle when less.
 */
export function archCurve(width: number, rise: number, segmentsPerSide = 4): Vec2[] {
  const half = width / 2;
  const radius = (half * half + rise * rise) / width;
  const pointed = rise > half;
  const span = pointed ? Math.asin(Math.min(1, rise / radius)) : QUARTER_TURN;
  const curve: Vec2[] = [];
  for (let i = 0; i <= segmentsPerSide; i++) {
    const cos = Math.cos(span * (i / segmentsPerSide));
    const sin = Math.sin(span * (i / segmentsPerSide));
    curve.push(pointed ? [cos * radius - radius + half, sin * radius] : [cos * half, sin * rise]);
  }
  for (let i = curve.length - 2; i >= 0; i--) curve.push([-curve[i][0], curve[i][1]]);
  return curve;
}

/** The angle at which an arc through three points leaves its chord, to the right of it. */
export const bowOf = ([x0, y0]: Vec2, [x1, y1]: Vec2, [x2, y2]: Vec2): number =>
  wrapAngle(Math.atan2(y2 - y1, x2 - x1) - Math.atan2(y1 - y0, x1 - x0));

/** A doorway standing on y = 0: square-headed when `rise` is 0. */
export function archOutline(width: number, height: number, rise: number): Vec2[] {
  const half = width / 2;
  const outline: Vec2[] = [
    [-half, 0],
    [half, 0],
  ];
  if (rise > 0)
    for (const point of archCurve(width, rise, width > 2.5 ? 7 : 4)) outline.push([point[0], point[1] + height - rise]);
  else outline.push([half, height - rise], [-half, height - rise]);
  return outline;
}
