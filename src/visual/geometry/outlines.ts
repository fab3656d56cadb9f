import { divide, TURN, type Vec2 } from '../../core/math.ts';

// Outlines lie in the xy plane and run counter-clockwise.

export const rectangle = (width: number, height: number): Vec2[] => [
  [-width / 2, -height / 2],
  [width / 2, -height / 2],
  [width / 2, height / 2],
  [-width / 2, height / 2],
];

export const arc = (radius: number, from: number, to: number, segments: number): Vec2[] =>
  divide(segments, from, to).map((angle) => [Math.cos(angle) * radius, Math.sin(angle) * radius]);

export const circle = (radius: number, sides: number): Vec2[] => arc(radius, 0, TURN, sides).slice(0, -1);

/**
 * The curve of an arch that springs at y = 0, from right to left. It is pointed when it rises more than half its
 * width, and a basket handle when less.
 */
export function archCurve(width: number, rise: number, segmentsPerSide = 4): Vec2[] {
  const half = width / 2;
  const radius = (half * half + rise * rise) / width;
  const right: Vec2[] =
    rise > half
      ? arc(radius, 0, Math.asin(Math.min(1, rise / radius)), segmentsPerSide).map(([x, y]) => [x - radius + half, y])
      : arc(1, 0, TURN / 4, segmentsPerSide).map(([x, y]) => [x * half, y * rise]);
  return [
    ...right,
    ...right
      .slice(0, -1)
      .reverse()
      .map(([x, y]): Vec2 => [-x, y]),
  ];
}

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
