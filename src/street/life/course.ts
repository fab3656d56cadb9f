import { CatmullRomCurve3, Vector3 } from 'three';
import { clamp, lerp, type Vec2 } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';

/** Metres between the points that are kept. */
const SPACING = 0.2;
const MOST_POINTS = 10_000;

/** A smooth line through some points, measured in metres. An open one runs straight on beyond its ends. */
export class Course {
  readonly length: number;
  readonly closed: boolean;
  private readonly points: Vector3[];

  constructor(route: readonly Vec2[], closed: boolean) {
    const curve = new CatmullRomCurve3(
      route.map(([x, z]) => new Vector3(x, 0, z)),
      closed,
    );
    curve.arcLengthDivisions = route.length * 24;
    // A route may go nowhere.
    this.length = curve.getLength() || 1e-6;
    this.closed = closed;
    this.points = curve.getSpacedPoints(clamp(Math.ceil(this.length / SPACING), 1, MOST_POINTS));
  }

  at<Out extends Position>(distance: number, out: Out): Out {
    const { points, length } = this;
    const along =
      ((this.closed ? distance - Math.floor(distance / length) * length : distance) / length) * (points.length - 1);
    const i = clamp(Math.floor(along), 0, points.length - 2);
    out.x = lerp(points[i].x, points[i + 1].x, along - i);
    out.z = lerp(points[i].z, points[i + 1].z, along - i);
    return out;
  }

  /** How far along it comes nearest to a place. */
  distanceTo([x, z]: Vec2): number {
    const gaps = this.points.map((point) => Math.hypot(point.x - x, point.z - z));
    return (gaps.indexOf(gaps.reduce((a, b) => Math.min(a, b))) / (gaps.length - 1)) * this.length;
  }
}
