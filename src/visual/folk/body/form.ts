import { clamp, fract, lerp, planar, TURN } from '../../../core/math.ts';
import type { Stitch } from '../drawing/grid.ts';

/** The levels of each form, as `scripts/folk/forms.mjs` measures them. */
export const TRUNK = { seat: 0, hip: 1, waist: 3, bust: 5, armpit: 6, shoulder: 7, yoke: 9, neck: 11, top: 12 };
/** Of an arm, the shoulder, the elbow and the wrist; of a leg, the crotch, the knee and the ankle. */
export const LIMB = { root: 0, bend: 4, end: 8 };
export const SKULL = { chin: 1, mouth: 2.7, eye: 5, band: 7, crown: 11 };

/** A tailor's form: part of a body as a stack of level rings. A level may lie between two. */
export class Form {
  private readonly rings: readonly number[];
  private readonly spokes: number;
  private readonly last: number;

  /** Each ring is its centre, then its radius on each spoke, from the front round by the left. */
  constructor(rings: readonly number[], spokes: number) {
    this.rings = rings;
    this.spokes = spokes;
    this.last = rings.length / (spokes + 3) - 1;
  }

  private read(level: number, column: number): number {
    const [stride, below] = [this.spokes + 3, clamp(Math.floor(level), 0, this.last - 1)];
    const at = below * stride + column;
    return lerp(this.rings[at], this.rings[at + stride], clamp(level - below));
  }

  y(level: number): number {
    return this.read(level, 1);
  }

  z(level: number): number {
    return this.read(level, 2);
  }

  radius(level: number, turn: number): number {
    const spoke = fract(turn / TURN) * this.spokes;
    const on = (whole: number): number => this.read(level, 3 + (whole % this.spokes));
    return lerp(on(Math.floor(spoke)), on(Math.floor(spoke) + 1), fract(spoke));
  }

  /** A point `ease` clear of the surface. */
  at(level: number, turn: number, ease = 0): Stitch {
    const rise = this.y(level + 0.6) - this.y(level - 0.6);
    const narrowing = (this.radius(level - 0.6, turn) - this.radius(level + 0.6, turn)) * Math.sign(rise);
    const along = ease / planar(rise, narrowing);
    const radius = this.radius(level, turn) + Math.abs(rise) * along;
    return [
      this.read(level, 0) + Math.sin(turn) * radius,
      this.y(level) + narrowing * along,
      this.z(level) + Math.cos(turn) * radius,
    ];
  }
}
