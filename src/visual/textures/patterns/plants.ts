import { fract, GOLDEN_ANGLE, QUARTER_TURN, SIDES, smoothstep, TURN, type Vec2 } from '../../../core/math.ts';
import { fractalNoise, noise } from '../../../core/noise.ts';
import { hash, Random } from '../../../core/random.ts';
import type { Pattern } from '../pattern.ts';
import { inDisc, type Sprout, scattered } from '../scatter.ts';

/** Places leaves in sprays, so that a card's outline is ragged. Each seed from the first to the last is one spray. */
const inSprays =
  ([first, last]: Vec2, radius: number, looseness: number) =>
  (random: Random): Sprout => {
    const spray = inDisc(new Random(random.integer(first, last)), radius);
    return {
      u: spray.u + random.jitter(looseness),
      v: spray.v + random.jitter(looseness),
      heading: random.range(0, TURN),
    };
  };

export const ivy = scattered('ivy', {
  count: 130,
  size: 0.062,
  place: (random) => ({ ...inDisc(random, 0.42), heading: -QUARTER_TURN + random.jitter(1.1) }),
  outline: (along) => Math.sqrt(1 - along * along) * (0.62 - along * 0.36 + 0.13 * Math.cos(along * 8 + 3)),
});

export const leaves = scattered('leaves', {
  count: 420,
  size: 0.03,
  place: inSprays([0, 23], 0.37, 0.085),
  outline: (along) => (1 - along * along) * 0.55,
});

/** Three points, the middle one longest. */
const palmate = (along: number): number =>
  along < -0.2 ? (along + 1) * 1.15 : along < 0.3 ? 0.62 + Math.abs(along - 0.02) * 1.3 : (1 - along) * 0.6;

export const planeLeaves = scattered('plane', {
  count: 170,
  size: 0.046,
  place: inSprays([20, 33], 0.35, 0.095),
  outline: palmate,
});

export const fallenLeaves = scattered('fallen', {
  count: 26,
  size: 0.062,
  place: (random) => inDisc(random, 0.42),
  outline: palmate,
});

/** A plane tree's bark, which comes away in patches of olive, grey and cream. */
export const flakingBark: Pattern = {
  tile: 1.4,
  depth: 0.012,
  paint(texel, u, v) {
    const [outer, inner] = [67, 68].map((seed) => smoothstep(0.5, 0.52, fractalNoise(u, v, 8, 4, seed)));
    const grain = noise(u, v, 120, 40, 69);
    texel.height = 0.2 + outer * 0.35 + inner * 0.25 + grain * 0.15;
    texel.tone((0.95 - outer * 0.45 - inner * 0.25) * (0.85 + grain * 0.2), 0.1 - inner * 0.14);
  },
};

/** A tuft, rooted at the middle of the card's lower edge. */
export const blades = scattered('blades', {
  count: 70,
  size: 0.48,
  place(random) {
    const lean = random.jitter(0.55);
    return {
      u: 0.5 + lean * 0.5 + random.jitter(0.05),
      v: random.range(0.2, 0.42),
      heading: QUARTER_TURN - lean * 0.8,
    };
  },
  outline: (along) => (1 - along) * 0.011 + 0.002,
});

export const strewnStraw = scattered('straw', {
  count: 120,
  size: 0.1,
  place: (random) => ({ ...inDisc(random, 0.39), heading: random.range(0, TURN) }),
  outline: () => 0.036,
});

/** Packed stalks, along v. */
export const hay: Pattern = {
  tile: 0.9,
  depth: 0.025,
  paint(texel, u, v) {
    const sweep = u + noise(u, v, 5, 4, 60) * 0.06;
    const stalk = Math.max(noise(sweep, v, 120, 5, 61), noise(fract(sweep + v), v, 90, 7, 62) * 0.9);
    const clump = fractalNoise(u, v, 7, 4, 63);
    texel.height = stalk * 0.55 + clump * 0.45;
    texel.tone(0.1 + stalk * stalk * 0.85 + clump * 0.3, (0.6 - stalk) * 0.3);
  },
};

/** Small leaves, clipped close: box, cypress, turf. */
export const clipped: Pattern = {
  tile: 0.75,
  depth: 0.03,
  paint(texel, u, v) {
    const leaf = Math.max(noise(u, v, 52, 52, 64), noise(u + 0.3, v + 0.6, 67, 61, 65));
    const sprig = smoothstep(0.25, 0.6, fractalNoise(u, v, 11, 11, 66));
    const growth = noise(u, v, 4, 4, 63);
    texel.height = leaf * 0.45 + sprig * 0.55;
    texel.tone(0.06 + smoothstep(0.4, 0.85, leaf) * (0.45 + sprig * 0.55) * (0.6 + growth * 0.4), (growth - 0.4) * 0.4);
  },
};

const ROSES = 15;

/** Double flowers, well apart: five petals in shade, and three in the light upon them. */
export const blooms = scattered('blooms', {
  count: ROSES * 8,
  size: 0.056,
  place(_, order) {
    const [rose, petal] = [order % ROSES, Math.floor(order / ROSES)];
    const [turn, out] = [rose * GOLDEN_ANGLE + hash(rose) * 0.5, Math.sqrt((rose + 0.5) / ROSES) * 0.4];
    const [heading, reach] = petal < 5 ? [rose + (petal * TURN) / 5, 0.042] : [rose + (petal * TURN) / 3, 0.03];
    return {
      u: 0.5 + Math.cos(turn) * out + Math.cos(heading) * reach,
      v: 0.5 + Math.sin(turn) * out + Math.sin(heading) * reach,
      heading: heading + QUARTER_TURN,
    };
  },
  outline: (along) => Math.sqrt(1 - along * along) * 0.7,
});

/** White bark with level dashes, and black scars where branches were. */
export const birchBark: Pattern = {
  tile: 1.3,
  depth: 0.006,
  paint(texel, u, v) {
    const dash = smoothstep(0.72, 0.8, noise(u, v, 14, 110, 90));
    const scar = smoothstep(0.6, 0.66, fractalNoise(u, v, 7, 11, 91));
    texel.height = 0.6 - dash * 0.2 - scar * 0.4;
    texel.tone((0.75 + noise(u, v, 3, 30, 92) * 0.25) * (1 - Math.max(dash * 0.6, scar * 0.93)), 0.04);
  },
};

/** Long bare strands that fan out from the middle of the card's lower edge. */
export const twigs = scattered('twigs', {
  count: 260,
  size: 0.05,
  place(random, order) {
    const [strand, piece] = [order % 5, Math.floor(order / 5)];
    const along = (piece % 26) / 26;
    const fan = (strand - 2) * 0.19;
    const v = 0.04 + along * (0.58 + hash(strand) * 0.32);
    // The first half draws the strands; the second, their short side shoots.
    const heading = QUARTER_TURN - (fan * 0.4) / Math.sqrt(along + 0.03) + (piece < 26 ? 0 : random.pick([-0.6, 0.6]));
    return { u: 0.5 + fan * Math.sqrt(along), v, heading };
  },
  outline: (along) => 0.058 - along * 0.025,
});

/** A fir's bough, from the middle of the card's lower edge: a stem, its side shoots, and their needles. */
export const bough = scattered('bough', {
  count: 1500,
  size: 0.045,
  place(random) {
    const [root, side, out] = [random.integer(1, 11) / 13 + random.jitter(0.02), random.pick(SIDES), random.next()];
    const reach = out * 0.44 * Math.sin(Math.min(root * 2.6 + 0.4, 3));
    return { u: 0.5 + side * reach, v: root + reach * 0.42, heading: QUARTER_TURN - side * 1.1 + random.jitter(0.8) };
  },
  outline: (along) => (1 - along * along) * 0.22,
});

/** Flowers of five petals, in clusters. */
export const blossom = scattered('blossom', {
  count: 1100,
  size: 0.017,
  place(_, order) {
    const flower = new Random(Math.floor(order / 5));
    const cluster = inDisc(new Random(flower.integer(40, 61)), 0.39);
    const heading = flower.next() + (order * TURN) / 5;
    return {
      u: cluster.u + flower.jitter(0.055) + Math.cos(heading) * 0.015,
      v: cluster.v + flower.jitter(0.055) + Math.sin(heading) * 0.015,
      heading,
    };
  },
  outline: (along) => Math.sqrt(1 - along * along) * (0.7 + along * 0.2),
});

/** Points along a twig and its side shoots, which fork `forks` times more. */
function growTwig(random: Random, { u, v, heading }: Sprout, length: number, forks: number): Sprout[] {
  const STEP = 0.008;
  const bend = random.jitter(0.5) / length;
  const points: Sprout[] = [];
  let side: number = random.pick(SIDES);
  for (let grown = 0, next = length * 0.18; grown < length; grown += STEP) {
    heading += bend * STEP;
    u += Math.cos(heading) * STEP;
    v += Math.sin(heading) * STEP;
    points.push({ u, v, heading });
    if (forks === 0 || grown < next) continue;
    side = -side;
    next += 0.035 + length * random.range(0.03, 0.07);
    const shoot = { u, v, heading: heading + side * random.range(0.45, 0.75) };
    points.push(...growTwig(random, shoot, (length - grown) * random.range(0.42, 0.6) + 0.02, forks - 1));
  }
  return points;
}

const SPRAY = growTwig(new Random('spray'), { u: 0.5, v: 0, heading: QUARTER_TURN }, 0.94, 2);

/** A spray of forked twigs from the middle of the card's lower edge, each furred with frost. */
export const rime = scattered('rime', {
  count: SPRAY.length * 2,
  size: 0.013,
  place(random, order) {
    const { u, v, heading } = SPRAY[order % SPRAY.length];
    return { u, v, heading: heading + random.jitter(0.7) };
  },
  outline: (along) => (1 - along * along) * 0.34,
});

const STRANDS = 11;

/** Strands that fan out from the middle of the card's lower edge, beaded with frost or blossom, and far enough apart to stay lace. */
export const strands = scattered('strands', {
  count: STRANDS * 150,
  size: 0.014,
  place(random, order) {
    const [strand, along] = [order % STRANDS, random.next()];
    const fan = ((strand + hash(strand, 1) * 0.6) / STRANDS - 0.48) * 0.9;
    const beaded = random.chance(0.45);
    return {
      u: 0.5 + fan * Math.sin(along * QUARTER_TURN) ** 0.7 + (beaded ? random.jitter(0.028 * Math.sqrt(along)) : 0),
      v: 0.02 + along * (0.55 + hash(strand) * 0.4),
      heading: QUARTER_TURN - fan * (1 - along) * 2.4 + (beaded ? random.jitter(1) : 0),
    };
  },
  outline: (along) => (1 - along * along) * 0.26,
});

export const boxLeaves = scattered('box', {
  count: 110,
  size: 0.05,
  place: (random) => inDisc(random, 0.45),
  outline: (along) => Math.sqrt(1 - along * along) * 0.58,
});

const TULIPS = Array.from({ length: 6 }, (_, i) => ({
  root: 0.3 + i * 0.08,
  lean: (i - 2.5) * 0.085 + (hash(i, 1) - 0.5) * 0.08,
  top: 0.72 + hash(i, 2) * 0.26,
}));

/** A clump on the card's lower edge. Its cups are pale, and take the tint; its stems stay dark under any. */
export const tulips: Pattern = {
  tile: 1,
  depth: 0.01,
  paint(texel, u, v) {
    const [CUP, HALF] = [0.16, 0.066];
    texel.alpha = 0;
    texel.tone(0.5);
    for (const { root, lean, top } of TULIPS) {
      const across = (u - root - lean * v) / HALF;
      const up = (v - top) / CUP + 1;
      const girth = Math.sqrt(Math.max(up, 0) * (1.35 - up)) / 0.675;
      if (up > 0 && up < 0.86 + 0.14 * Math.cos(across * 9) && Math.abs(across) < girth) {
        texel.alpha = 1;
        texel.tone(
          (0.45 + up * 0.55) * (1 - 0.35 * smoothstep(0.14, 0, Math.abs(Math.abs(across) - 0.5 * (1.1 - up)))),
        );
        return;
      }
      const blade = Math.abs(across - Math.sign(lean) * v * v * 5) < Math.sin((v / 0.55) * Math.PI) * 0.4;
      if (up > 0 || (Math.abs(across) > 0.11 && !blade)) continue;
      texel.alpha = 1;
      texel.blend(0.02 + v * 0.07, 0.25 + v * 0.6, 0.08, 1);
    }
  },
};
