import { clamp, fract, lerp, smoothstep } from '../../../core/math.ts';
import { noise } from '../../../core/noise.ts';
import { hash } from '../../../core/random.ts';
import { PATTERN_SIZE, type Pattern } from '../pattern.ts';

// Views too far off to be worth a triangle. Each is a strip that repeats, cut in two to fill its tile.

const [STRIP_WIDTH, STRIP_HEIGHT] = [2 * PATTERN_SIZE, PATTERN_SIZE / 2];

/** Along the strip and up it, each from 0 to 1. */
const inStrip = (u: number, v: number): [number, number] => [(u + Math.floor(v * 2)) / 2, fract(v * 2)];

/** Sharp crests, which are roughest where they are highest. */
function altitude(along: number, back: number): number {
  let [sum, weight] = [0, 1];
  for (let octave = 0; octave < 6; octave++) {
    const cells = 5 << octave;
    const ridge =
      (1 - Math.abs(noise(along + back * 0.03 * octave, back * 0.4 + along, cells, cells, 20 + octave) * 2 - 1)) ** 2;
    sum += (ridge * weight) / 2.1 ** octave;
    weight = clamp(0.3 + ridge);
  }
  return sum * 0.5 * smoothstep(-0.25, 0.8, back);
}

/** For each texel of a column, from its foot up, how far back the eye meets the mountain. */
function sight(along: number): number[] {
  const backs: number[] = [];
  for (let back = 0; back < 1; back += 0.004) {
    const top = altitude(along, back) * STRIP_HEIGHT;
    while (backs.length < top) backs.push(back);
  }
  return backs;
}

const columns: number[][] = [];

/** Mountains under snow, for a surface that glows. The first sun touches the high slopes that face along the strip. */
export const alps: Pattern = {
  tile: 1,
  depth: 0,
  paint(texel, u, v) {
    const [along, up] = inStrip(u, v);
    const column = Math.floor(along * STRIP_WIDTH);
    columns[column] ??= sight(along);
    const back = columns[column][Math.floor(up * STRIP_HEIGHT)];
    texel.alpha = Number(back !== undefined);
    texel.blend(0.14, 0.22, 0.42, 1);
    if (back === undefined) return;
    const slope = (altitude(along - 0.001, back) - altitude(along + 0.001, back)) * 110;
    const rock = smoothstep(
      0.4,
      0.9,
      noise(along + up * slope * 0.01, up, 500, 60, 27) * 0.35 + Math.min(-slope, 1.6) * 0.4 + (0.6 - up) * 0.5,
    );
    texel.blend(1, 0.56, 0.36, smoothstep(0, 0.7, slope) * smoothstep(0.2, 0.6, up));
    texel.blend(0.035, 0.055, 0.12, Math.max(rock * 0.75, smoothstep(0.22, 0.05, up)));
  },
};

/** Firs under snow, in three ranks, for a surface that glows. A few windows are lit among their trunks. */
export const firWood: Pattern = {
  tile: 1,
  depth: 0,
  paint(texel, u, v) {
    const [along, up] = inStrip(u, v);
    texel.alpha = Number(up < 0.1);
    texel.blend(0.02, 0.04, 0.06, 1);
    for (const [rank, trees] of [53, 41, 31].entries())
      for (let tree = Math.floor(along * trees) - 1; tree <= along * trees + 1; tree++) {
        const id = (tree + trees) % trees;
        const tall =
          lerp(0.25, 1, noise(id / trees, 0, 9, 1, rank)) * lerp(0.7, 0.98, hash(id, rank)) * (1 - rank * 0.14);
        const [aside, down] = [(along * trees - tree - hash(id, rank, 1)) / trees, tall - up];
        const tier = fract(down * 17 + Math.abs(aside) * -22 + noise(along, up, 260, 40, rank) * 0.9);
        if (Math.abs(aside) > down * 0.042 * (0.6 + tier * 0.5)) continue;
        texel.alpha = 1;
        texel.blend(0.012, 0.03, 0.04, 1);
        texel.blend(0.2, 0.3, 0.5, smoothstep(0.55, 0.3, tier) * lerp(0.3, 1, up / tall));
      }
    const window = Math.floor(along * 256);
    if (hash(window, 5) > 0.9 && Math.abs(up - 0.06 - hash(window, 6) * 0.1) < 0.012) texel.blend(1, 0.55, 0.15, 1);
    if (up < 0.03) texel.blend(0.3, 0.4, 0.6, 1);
  },
};

/** A building's half width at each share of its height, as a share of its height. */
const SILHOUETTES = [
  (rise: number): number => 0.42 * (1 - Math.floor(rise * 7) / 7.6) ** 1.2,
  (rise: number): number => 0.13 * (1 - rise ** 5) ** 0.6 * (1 + 0.12 * Math.sin(rise * 9)),
  (rise: number): number => (0.035 + 0.3 * rise ** 6) * smoothstep(1, 0.95, rise),
  (rise: number): number => 0.22 * Math.sqrt(1 - Math.floor(rise * 12) ** 2 / 140),
];
const FLOORS_IN_STRIP = 26;

/** A town of terraces and timber towers, in two ranks, for a surface that glows. The sun is behind it. */
export const farTown: Pattern = {
  tile: 1,
  depth: 0,
  paint(texel, u, v) {
    const [along, up] = inStrip(u, v);
    const floor = Math.floor(up * FLOORS_IN_STRIP);
    const slab = fract(up * FLOORS_IN_STRIP) > 0.62;
    texel.alpha = Number(up < 0.1);
    texel.blend(0.03, 0.045, 0.08, 1);
    for (const [rank, buildings] of [15, 19].entries())
      for (let building = Math.floor(along * buildings) - 1; building <= along * buildings + 1; building++) {
        const id = (building + buildings) % buildings;
        const tall = lerp(0.5, 0.95, hash(id, rank, 2)) * (1 - rank * 0.5);
        if (up > tall) continue;
        const silhouette = SILHOUETTES[rank ? (id % 2) * 3 : id % SILHOUETTES.length];
        const aside =
          ((along * buildings - building - hash(id, rank, 3) * 0.6) / buildings) * (STRIP_WIDTH / STRIP_HEIGHT);
        const gardens = noise(along, up, 420, 110, rank) ** 3 * 0.022;
        if (Math.abs(aside) > silhouette(up / tall) * tall + (slab ? 0.006 : gardens)) continue;
        texel.alpha = 1;
        texel.blend(0.06 - rank * 0.035, 0.075 - rank * 0.035, 0.13 - rank * 0.06, 1);
        if (slab) texel.blend(0.16, 0.2, 0.32, 0.6);
        else
          texel.blend(
            0.8,
            0.42,
            0.12,
            smoothstep(0.55, 0.9, noise(along, floor / FLOORS_IN_STRIP, 60, FLOORS_IN_STRIP, rank)) * 0.6,
          );
      }
  },
};
