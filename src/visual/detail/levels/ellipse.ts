import { type CubicBezierCurve3, Vector3 } from 'three';

const [before, after, centre] = [new Vector3(), new Vector3(), new Vector3()];

/** The point that a half ellipse would have beyond one of its poles, from the one that it has on this side. */
function beyond(pole: Vector3, next: Vector3, opposite: Vector3, step: number, target: Vector3): Vector3 {
  centre.lerpVectors(pole, opposite, 0.5);
  return target.lerpVectors(centre, pole, Math.cos(step)).multiplyScalar(2).sub(next);
}

/**
 * One arc of the ellipse whose points lie at equal steps of its angle: all round, or from pole to pole. It is exact
 * however the shape was squashed, where arcs of circles would swell a flat lump into a ball.
 */
export function arcOfEllipse(
  points: readonly Vector3[],
  edge: number,
  closed: boolean,
  target: CubicBezierCurve3,
): CubicBezierCurve3 {
  const last = points.length - 1;
  const step = ((closed ? 2 : 1) * Math.PI) / last;
  const [from, to] = [points[edge], points[edge + 1]];
  const previous =
    edge > 0 ? points[edge - 1] : closed ? points[last - 1] : beyond(from, to, points[last], step, before);
  const next = edge + 1 < last ? points[edge + 2] : closed ? points[1] : beyond(to, from, points[0], step, after);
  const handle = ((2 / 3) * Math.tan(step / 4)) / Math.sin(step);
  target.v0.copy(from);
  target.v1.subVectors(to, previous).multiplyScalar(handle).add(from);
  target.v2.subVectors(from, next).multiplyScalar(handle).add(to);
  target.v3.copy(to);
  return target;
}
