import { lerp, TURN, type Vec2 } from '../../../core/math.ts';

/** A stroke of the design: its middle and its half width, from its root (0) to its tip (1). */
type Stroke = (along: number) => readonly [u: number, v: number, half: number];

/** A stem that winds in from `radius`, and ends in a bud. It turns left for positive `turns`. */
const volute =
  ([u, v]: Vec2, radius: number, start: number, turns: number): Stroke =>
  (along) => {
    const wound = 1 - (1 - along) ** 0.7;
    const [turn, out] = [start + wound * turns * TURN, radius * lerp(1, 0.14, wound)];
    const half = along > 0.96 ? 0.035 : 0.008 + 0.014 * Math.sin(along * Math.PI);
    return [u + Math.cos(turn) * out, v + Math.sin(turn) * out, half];
  };

/** A leaf that bends as it grows, widest near its tip. */
const leaf =
  ([u, v]: Vec2, heading: number, long: number, bend: number): Stroke =>
  (along) => {
    const turn = heading + bend * along;
    return [u + Math.cos(turn) * along * long, v + Math.sin(turn) * along * long, 0.014 * Math.sin(along ** 2 * 3)];
  };

const GREAT = volute([0.56, 0.6], 0.42, -2.3, 1.7);
const SMALL = volute([0.8, 0.15], 0.15, 2.9, 1.25);
const onGreat = (along: number): Vec2 => [GREAT(along)[0], GREAT(along)[1]];
/** The two stems, each with its share of the greatest girth and the straight steps that it takes to look round. */
export const VOLUTES = [
  { stroke: GREAT, girth: 1, steps: 30 },
  { stroke: SMALL, girth: 0.6, steps: 14 },
];
/** A long stroke is listed several times, as each entry gets the same number of leaves. */
export const STROKES: Stroke[] = [
  ...Array<Stroke>(14).fill(GREAT),
  ...Array<Stroke>(4).fill(SMALL),
  ...[0.25, 1.05].map((heading) => leaf([0, 0.02], heading, 0.3, -0.5)),
  leaf(onGreat(0.68), 2.6, 0.24, -0.7),
  leaf(onGreat(0.3), 1.9, 0.26, -0.9),
  leaf(onGreat(0.5), 3.3, 0.2, -0.8),
  leaf(onGreat(0.6), 4.2, 0.2, -0.5),
];
