/** A well-mixed number in [0, 1) from up to three integers. */
export function hash(x: number, y = 0, z = 0): number {
  let h = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x3c6e, 0x165667b1) ^ Math.imul(z + 0x51ed, 0x9e3779b1);
  h = Math.imul(h ^ (h >>> 15), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return ((h ^ (h >>> 16)) >>> 0) / 2 ** 32;
}

function hashText(text: string): number {
  let h = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) h = Math.imul(h ^ text.charCodeAt(i), 0x01000193);
  return h;
}

export type Seed = number | string;

/** A stream of random numbers named by a path such as `street/house/bay`. */
export class Random {
  readonly path: string;
  private readonly key: number;
  private drawn = 0;

  constructor(seed: Seed) {
    this.path = String(seed);
    this.key = hashText(this.path);
  }

  /** A stream that depends on its path alone, not on what this one has drawn. */
  fork(name: Seed): Random {
    return new Random(`${this.path}/${name}`);
  }

  next(): number {
    return hash(this.key, this.drawn++, this.key >>> 11);
  }

  range(min: number, max: number): number {
    return min + (max - min) * this.next();
  }

  /** Between `-amount` and `amount`. */
  jitter(amount: number): number {
    return this.range(-amount, amount);
  }

  /** Both ends included. */
  integer(min: number, max: number): number {
    return Math.floor(this.range(min, max + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<const T>(choices: readonly T[]): T {
    return choices[this.integer(0, choices.length - 1)];
  }
}
