import { CubicBezierCurve3, Vector3 } from 'three';
import { clamp, TURN } from '../../../core/math.ts';
import { CREASE } from '../../geometry/profile.ts';
import { TOUCHING } from './lattice.ts';

/** How a line of points is to be read: as a circle whatever its angles, as a flat outline, or as any other. */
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

const alike = (values: readonly number[]): boolean => Math.max(...values) < Math.min(...values) * 1.05;

/** Finds the smooth curve that a line of points stands for, and the corners that it keeps. */
export class Curve {
  /** How far each edge lies from its curve. 0 for one that is straight. */
  readonly bulges: number[];
  private readonly smooth: boolean[];
  private readonly closed: boolean;

  /** A closed line ends with its first point. */
  constructor(points: readonly Vector3[], manner: Manner) {
    const edges = points.length - 1;
    this.closed = edges > 2 && points[0].distanceTo(points[edges]) < TOUCHING;
    const joints = points.map((_, i) => this.edgesAt(points, i));
    const turns = joints.map((joint) => (joint ? joint[0].angleTo(joint[1]) : 0));
    const lengths = points.slice(1).map((point, i) => point.distanceTo(points[i]));
    const regular = this.closed && edges >= FEWEST_REGULAR && alike(lengths) && alike([...turns, TURN / edges]);
    const beside = <Value>(values: Value[], i: number): Value[] =>
      this.closed ? [values[(i + edges - 1) % edges], values[(i + 1) % edges]] : [values[i - 1], values[i + 1]];
    const gentle = joints.map((joint, i) => {
      if (!joint || manner === 'round' || regular) return joint !== undefined;
      const ratio = joint[0].length() / joint[1].length();
      const pointed = manner === 'outline' && turns[i] > POINTED * Math.max(...beside(turns, i));
      return Math.cos(turns[i]) > CREASE && ratio < UNEVEN && ratio > 1 / UNEVEN && !pointed;
    });
    // One gentle turn is a knee. It takes two to make a curve.
    this.smooth = gentle.map((is, i) => is && (manner === 'round' || beside(gentle, i).includes(true)));
    const greatest = manner === 'round' ? Infinity : regular ? GREATEST_BULGE.regular : GREATEST_BULGE.usual;
    this.bulges = lengths.map((_, edge) => {
      const bulge = this.smooth[edge] || this.smooth[edge + 1] ? bulgeOf(this.along(points, edge)) : 0;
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
  along(points: readonly Vector3[], edge: number): CubicBezierCurve3 {
    const [from, to] = [points[edge], points[edge + 1]];
    const chord = to.clone().sub(from).normalize();
    const [start, end] = [this.tangentAt(points, edge), this.tangentAt(points, edge + 1)];
    const handle = (own: Vector3 | undefined, other: Vector3 | undefined): Vector3 => {
      // At a corner, the edge ends as it starts.
      const tangent = own?.clone() ?? other?.clone().reflect(chord).negate() ?? chord.clone();
      return tangent.multiplyScalar((2 * from.distanceTo(to)) / (3 * (1 + Math.max(tangent.dot(chord), 0))));
    };
    return new CubicBezierCurve3(from, handle(start, end).add(from), handle(end, start).negate().add(to), to);
  }

  /** The edges that arrive at a point and leave it, if it has both. */
  private edgesAt(points: readonly Vector3[], i: number): [Vector3, Vector3] | undefined {
    const before = points[i - 1] ?? (this.closed && points[points.length - 2]);
    const after = points[i + 1] ?? (this.closed && points[1]);
    if (!before || !after || Math.min(points[i].distanceTo(before), points[i].distanceTo(after)) < TOUCHING) return;
    return [points[i].clone().sub(before), after.clone().sub(points[i])];
  }

  private tangentAt(points: readonly Vector3[], i: number): Vector3 | undefined {
    const joint = this.smooth[i] ? this.edgesAt(points, i) : undefined;
    if (!joint) return undefined;
    const [arriving, leaving] = joint;
    const ratio = leaving.length() / arriving.length();
    return arriving
      .multiplyScalar(ratio)
      .addScaledVector(leaving, 1 / ratio)
      .normalize();
  }
}

const [chord, handle] = [new Vector3(), new Vector3()];

/** A cubic strays three quarters as far as its handles do. */
function bulgeOf({ v0, v1, v2, v3 }: CubicBezierCurve3): number {
  chord.subVectors(v3, v0).normalize();
  return (
    0.75 * Math.max(handle.subVectors(v1, v0).cross(chord).length(), handle.subVectors(v2, v3).cross(chord).length())
  );
}
