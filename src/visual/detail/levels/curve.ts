import { CubicBezierCurve3, Triangle, Vector3 } from 'three';
import { clamp, TURN } from '../../../core/math.ts';
import { CREASE } from '../../geometry/profile.ts';
import type { Bows } from '../../geometry/shape.ts';
import { arcOfEllipse } from './ellipse.ts';
import { TOUCHING } from './lattice.ts';

/** How a line of points is to be read: as an ellipse whatever its angles, as a flat outline, or as any other. */
export type Manner = 'round' | 'outline' | 'free';

/** No line is followed more closely than this, in metres. */
export const FINE_ERROR = 0.0015;
/** An edge that would bulge more than this was meant to be straight: its author would have divided it. */
const GREATEST_BULGE = { usual: 0.03, regular: 0.06 };
/** An edge this many times longer than the next is not part of the same curve. */
const UNEVEN = 2;
/** In an outline, a turn this much sharper than both its neighbours is a point, as that of a Gothic arch is. */
const POINTED = 1.6;
const FEWEST_REGULAR = 5;

const [arriving, leaving, chord, start, end] = Array.from({ length: 5 }, () => new Vector3());
const measured = new CubicBezierCurve3();

const alike = (values: readonly number[]): boolean => Math.max(...values) < Math.min(...values) * 1.05;

/** A cubic strays three quarters as far as its handles do. */
function bulgeOf({ v0, v1, v2, v3 }: CubicBezierCurve3): number {
  chord.subVectors(v3, v0).normalize();
  return 0.75 * Math.max(start.subVectors(v1, v0).cross(chord).length(), end.subVectors(v2, v3).cross(chord).length());
}

/** Finds the smooth curve that a line of points stands for, and the corners that it keeps. */
export class Curve {
  /** How far each edge lies from its curve. 0 for one that is straight. */
  private readonly bulges: number[];
  private readonly smooth: boolean[];
  private readonly closed: boolean;
  private readonly round: boolean;
  private readonly bows: Bows | undefined;

  /** A closed line ends with its first point. */
  constructor(points: readonly Vector3[], manner: Manner, bows?: Bows) {
    const edges = points.length - 1;
    const closed = edges > 2 && points[0].distanceTo(points[edges]) < TOUCHING;
    this.closed = closed;
    this.bows = bows;
    this.round = manner === 'round';
    const before = (i: number): number => (closed && i === 0 ? edges - 1 : i - 1);
    const after = (i: number): number => (closed && i === edges ? 1 : i + 1);
    const turns = points.map((_, i) => (this.findEdgesAt(points, i) ? arriving.angleTo(leaving) : 0));
    const lengths = points.slice(1).map((point, i) => point.distanceTo(points[i]));
    const regular = closed && edges >= FEWEST_REGULAR && alike(lengths) && alike([...turns, TURN / edges]);
    const gentle = turns.map((turn, i) => {
      if (!this.findEdgesAt(points, i)) return false;
      if (regular) return true;
      const ratio = arriving.length() / leaving.length();
      const pointed = manner === 'outline' && turn > POINTED * Math.max(turns[before(i)], turns[after(i)]);
      return Math.cos(turn) > CREASE && ratio < UNEVEN && ratio > 1 / UNEVEN && !pointed;
    });
    // One gentle turn is a knee. It takes two to make a curve.
    this.smooth = gentle.map((is, i) => is && (gentle[before(i)] || gentle[after(i)]));
    const greatest = this.round || bows ? Infinity : regular ? GREATEST_BULGE.regular : GREATEST_BULGE.usual;
    this.bulges = lengths.map((_, edge) => {
      const bulge =
        this.round || bows?.[edge] || this.smooth[edge] || this.smooth[edge + 1]
          ? bulgeOf(this.along(points, edge, measured))
          : 0;
      return bulge > greatest ? 0 : bulge;
    });
  }

  get error(): number {
    return Math.max(...this.bulges);
  }

  /** Into how many steps each edge is cut to follow the curve. */
  cuts(most: number): number[] {
    return this.bulges.map((bulge) => clamp(Math.ceil(Math.sqrt(bulge / FINE_ERROR)), 1, most));
  }

  /** The curve of one edge, of this line or of one that runs beside it. Through points of a circle, it is their arc. */
  along(points: readonly Vector3[], edge: number, target: CubicBezierCurve3): CubicBezierCurve3 {
    if (this.round) return arcOfEllipse(points, edge, this.closed, target);
    const from = target.v0.copy(points[edge]);
    const to = target.v3.copy(points[edge + 1]);
    const length = chord.subVectors(to, from).length();
    chord.normalize();
    const startsSmooth = this.findBow(points, edge, start) || this.findTangentAt(points, edge, start);
    const endsSmooth = this.findTangentAt(points, edge + 1, end);
    // At a corner, the edge ends as it starts.
    if (!startsSmooth)
      start
        .copy(endsSmooth ? end : chord)
        .reflect(chord)
        .negate();
    if (!endsSmooth) end.copy(start).reflect(chord).negate();
    target.v1.copy(from).addScaledVector(start, (2 * length) / (3 * (1 + Math.max(start.dot(chord), 0))));
    target.v2.copy(to).addScaledVector(end, (-2 * length) / (3 * (1 + Math.max(end.dot(chord), 0))));
    return target;
  }

  /** Sets `arriving` and `leaving`, if a point has an edge on each side. */
  private findEdgesAt(points: readonly Vector3[], i: number): boolean {
    const last = points.length - 1;
    if (!this.closed && (i === 0 || i === last)) return false;
    arriving.subVectors(points[i], points[i === 0 ? last - 1 : i - 1]);
    leaving.subVectors(points[i === last ? 1 : i + 1], points[i]);
    return Math.min(arriving.lengthSq(), leaving.lengthSq()) > TOUCHING * TOUCHING;
  }

  /** Turns `chord` outward in the plane of the outline, if its edge says how far. */
  private findBow(points: readonly Vector3[], edge: number, target: Vector3): boolean {
    const bow = this.bows?.[edge];
    if (!bow) return false;
    const normal = Triangle.getNormal(points[0], points[1], points[2], end);
    target.copy(chord).applyAxisAngle(normal, -bow);
    return true;
  }

  private findTangentAt(points: readonly Vector3[], i: number, target: Vector3): boolean {
    if (!this.smooth[i] || !this.findEdgesAt(points, i)) return false;
    const ratio = Math.sqrt(leaving.lengthSq() / arriving.lengthSq());
    target
      .copy(arriving)
      .multiplyScalar(ratio)
      .addScaledVector(leaving, 1 / ratio)
      .normalize();
    return true;
  }
}
