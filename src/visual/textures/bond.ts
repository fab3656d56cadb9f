import { fract } from '../../core/math.ts';
import { hash } from '../../core/random.ts';

/** The block under a point. Lengths are fractions of the tile. */
export interface Block {
  /** Seeds whatever differs from block to block. */
  id: number;
  /** From the block's centre. */
  u: number;
  v: number;
  /** To the nearest joint, with corners rounded. */
  edge: number;
}

interface BondOptions {
  courses: number;
  perCourse: number;
  /** 0 lays equal blocks; 1 lets sizes differ about threefold. */
  disorder: number;
  cornerRadius: number;
  seed: number;
}

function unevenCuts(count: number, disorder: number, seed: number): number[] {
  const cuts = [0];
  for (let i = 0; i < count; i++) cuts.push(cuts[i] + 1 + (hash(i, seed) - 0.5) * disorder);
  return cuts.map((cut) => cut / cuts[count]);
}

function slotOf(cuts: number[], value: number): number {
  let slot = Math.floor(value * (cuts.length - 1));
  while (value < cuts[slot]) slot--;
  while (value >= cuts[slot + 1]) slot++;
  return slot;
}

/** Lays blocks in staggered courses over a repeating tile. The block returned is reused by the next call. */
export function layBond({
  courses,
  perCourse,
  disorder,
  cornerRadius,
  seed,
}: BondOptions): (u: number, v: number) => Block {
  const beds = unevenCuts(courses, disorder * 0.7, seed);
  const joints = beds.map((_, course) => unevenCuts(perCourse, disorder, seed * 97 + course));
  const shifts = beds.map((_, course) => (course % 2) / (2 * perCourse) + hash(course, seed, 3) * disorder);
  const block: Block = { id: 0, u: 0, v: 0, edge: 0 };
  return (u, v) => {
    const up = fract(v);
    const course = slotOf(beds, up);
    const along = fract(u + shifts[course]);
    const cuts = joints[course];
    const slot = slotOf(cuts, along);
    block.id = seed * 4096 + course * 64 + slot;
    block.u = along - (cuts[slot] + cuts[slot + 1]) / 2;
    block.v = up - (beds[course] + beds[course + 1]) / 2;
    const radius = cornerRadius * (0.6 + 0.8 * hash(block.id, 9));
    const outU = Math.abs(block.u) - (cuts[slot + 1] - cuts[slot]) / 2 + radius;
    const outV = Math.abs(block.v) - (beds[course + 1] - beds[course]) / 2 + radius;
    block.edge = radius - (outU > 0 && outV > 0 ? Math.sqrt(outU * outU + outV * outV) : Math.max(outU, outV));
    return block;
  };
}
