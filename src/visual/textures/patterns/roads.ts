import { clamp, fract, lerp, smoothstep } from '../../../core/math.ts';
import { fractalNoise, noise } from '../../../core/noise.ts';
import { hash } from '../../../core/random.ts';
import { layBond } from '../bond.ts';
import type { Pattern, Texel } from '../pattern.ts';

const cobbleBond = layBond({ courses: 22, perCourse: 17, disorder: 0.95, cornerRadius: 0.014, seed: 1 });

export const cobbles: Pattern = {
  tile: 3.4,
  depth: 0.045,
  paint(texel, u, v) {
    const wanderU = (noise(u, v, 26, 26, 1) - 0.5) * 0.013;
    const wanderV = (noise(u, v, 24, 24, 2) - 0.5) * 0.012 + (noise(u, v, 5, 4, 3) - 0.5) * 0.036;
    const stone = cobbleBond(u + wanderU, v + wanderV);
    const grain = fractalNoise(u, v, 32, 32, 4);
    const inside = stone.edge - lerp(0.0008, 0.0028, hash(stone.id, 1));
    const rise = clamp(inside / 0.016);
    const tilt = (stone.u * (hash(stone.id, 2) - 0.5) + stone.v * (hash(stone.id, 3) - 0.5)) * 9;
    const crown = Math.sqrt(rise * (2 - rise)) * (lerp(0.5, 0.82, hash(stone.id, 4)) + tilt);
    const joint = smoothstep(0.0022, -0.0005, inside);
    texel.height = 0.03 + crown + grain * 0.2;
    texel.tone(
      lerp(0.42, 0.98, hash(stone.id, 5)) * (0.62 + grain * 0.6) * lerp(0.7, 1, rise),
      (hash(stone.id, 6) - 0.55) * 0.26,
    );
    texel.blend(0.2 * grain + 0.08, 0.19 * grain + 0.075, 0.12 * grain + 0.05, joint);
    texel.roughness = lerp(lerp(0.55, 1, hash(stone.id, 7)) + (grain - 0.5) * 0.7, 1, joint);
  },
};

/** Raked sand, with pebbles. */
export const gravel: Pattern = {
  tile: 1.1,
  depth: 0.014,
  paint(texel, u, v) {
    const pebble = smoothstep(0.58, 0.72, noise(u, v, 62, 62, 25));
    const drift = fractalNoise(u, v, 7, 4, 26);
    const grit = noise(u, v, 170, 170, 27);
    const flint = noise(u, v, 48, 48, 28);
    texel.height = 0.15 + pebble * 0.42 + drift * 0.3 + grit * 0.13;
    texel.tone(
      lerp(0.24 + drift * 0.36 + grit * 0.3, 0.2 + flint * flint * 1.3, pebble),
      lerp(0.07, (flint - 0.55) * 0.4, pebble),
    );
  },
};

/** One sett: a worn crown, paler at its middle, in a joint full of dirt. `inside` is in fractions of the tile. */
function paintSett(texel: Texel, u: number, v: number, id: number, inside: number): void {
  const grain = fractalNoise(u + hash(id, 1), v, 30, 30, 70);
  const worn = inside - 0.0012 - grain * 0.003;
  const rise = smoothstep(-0.002, 0.008, worn);
  texel.height = 0.2 + rise * (0.2 + hash(id, 2) * 0.26 + grain * 0.34);
  texel.tone(lerp(0.48, 1, hash(id, 3)) * (0.62 + grain * 0.6) * lerp(0.22, 1, rise), (hash(id, 4) - 0.55) * 0.24);
  texel.roughness = lerp(1, lerp(0.7, 1, hash(id, 5)) + (grain - 0.5) * 0.4, rise);
}

const settBond = layBond({ courses: 20, perCourse: 12, disorder: 0.55, cornerRadius: 0.005, seed: 9 });

/** Squared granite, in straight courses across the road. */
export const setts: Pattern = {
  tile: 3,
  depth: 0.016,
  paint(texel, u, v) {
    const { id, edge } = settBond(
      u + (noise(u, v, 20, 20, 71) - 0.5) * 0.005,
      v + (noise(u, v, 6, 5, 72) - 0.5) * 0.014,
    );
    paintSett(texel, u, v, id, edge);
  },
};

const FAN = { across: 2, rows: 24, stones: 13, radius: 0.72 };

/** Small setts in arcs, as Paris lays them. */
export const fanSetts: Pattern = {
  tile: 3,
  depth: 0.024,
  paint(texel, u, v) {
    const x = fract(u * FAN.across) - 0.5;
    const rows = fract(v - Math.sqrt(FAN.radius ** 2 - x * x) / FAN.across) * FAN.rows;
    const row = Math.floor(rows);
    // Joints lean with the arc, so that each stone stays square.
    const stones = (x + 0.5 - (fract(rows) - 0.5) * x * (1 - 16 * x ** 4) * 0.2) * FAN.stones + hash(row, 6);
    const id = row * 32 + ((Math.floor(u * FAN.across) * FAN.stones + Math.floor(stones)) % (FAN.stones * FAN.across));
    const toBed = (0.5 - Math.abs(fract(rows) - 0.5)) / FAN.rows;
    const toJoint = (0.5 - Math.abs(fract(stones) - 0.5)) / (FAN.stones * FAN.across);
    paintSett(texel, u, v, id, Math.min(toBed, toJoint) + 0.0012);
  },
};

const LUMPS_ACROSS = 20;

/** Broken coal: each cell of a Voronoi pattern is one facet, at its own tilt. */
export const lumps: Pattern = {
  tile: 1.3,
  depth: 0.07,
  paint(texel, u, v) {
    let nearest = Infinity;
    for (let i = 0; i < 9; i++) {
      const [x, y] = [Math.floor(u * LUMPS_ACROSS) + (i % 3) - 1, Math.floor(v * LUMPS_ACROSS) + Math.floor(i / 3) - 1];
      const id = ((x + LUMPS_ACROSS) % LUMPS_ACROSS) * 32 + ((y + LUMPS_ACROSS) % LUMPS_ACROSS);
      const [dx, dy] = [u * LUMPS_ACROSS - x - hash(id, 1), v * LUMPS_ACROSS - y - hash(id, 2)];
      if (dx * dx + dy * dy >= nearest) continue;
      nearest = dx * dx + dy * dy;
      texel.height = clamp(0.5 + (dx * (hash(id, 3) - 0.5) + dy * (hash(id, 4) - 0.5)) * 1.3 - nearest * 0.5);
      texel.tone(lerp(0.3, 1, hash(id, 5)) * (1 - Math.min(nearest, 0.8)));
    }
  },
};

/** Chippings in tar, with cracks and the seams of old repairs. */
export const asphalt: Pattern = {
  tile: 4,
  depth: 0.012,
  paint(texel, u, v) {
    const chips = noise(u, v, 250, 250, 75);
    const swell = fractalNoise(u, v, 6, 5, 76);
    const split =
      smoothstep(0.008, 0.002, Math.abs(fractalNoise(u, v, 3, 3, 77) - 0.5)) *
      smoothstep(0.45, 0.6, noise(u, v, 4, 4, 78));
    texel.height = 0.08 + swell * 0.5 + chips * 0.14 - split * 0.2;
    texel.tone((0.5 + chips * chips * 0.5 + swell * 0.2) * (1 - split * 0.6));
    texel.roughness = 0.7 + chips * 0.2 + (swell - 0.5) * 0.5;
  },
};
