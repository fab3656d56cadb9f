// A tailor's forms: the body as stacks of level rings. Each is a convex hull, since cloth bridges a hollow.
import { MathUtils } from 'three';
import { trianglesOf } from '../ivo/surface.mjs';
import { reachOf, SURFACE, shareOf } from './stand.mjs';

export const SPOKES = 24;
const TANGENTS = Array.from({ length: 72 }, (_, i) => (i * Math.PI) / 36);

const [ears, nose] = ['l-ear-trans-vert-up', 'nose-trans-vert-up'].map(reachOf);
const either = (vertex, bone) => shareOf(vertex, `${bone}.L`) + shareOf(vertex, `${bone}.R`);
const edgesWhere = (keeps) =>
  trianglesOf(SURFACE).flatMap((corners) =>
    corners.every(keeps) ? corners.map(({ corner }, i) => [corner, corners[(i + 1) % 3].corner]) : [],
  );
const EDGES = {
  trunk: edgesWhere((vertex) => either(vertex, 'upperarm01') < 0.5 && shareOf(vertex, 'jaw') < 0.3),
  arm: edgesWhere((vertex) => shareOf(vertex, 'upperarm01.L') > 0.3),
  leg: edgesWhere((vertex) => shareOf(vertex, 'upperleg01.L') > 0.3),
  skull: edgesWhere(
    (vertex) => shareOf(vertex, 'neck01') > 0.6 && ears[vertex.corner] < 0.3 && nose[vertex.corner] < 0.6,
  ),
};

/** Its centre, then its radius on each spoke, from the front round by the left. */
function ringAt(y, name, places) {
  const paired = name === 'trunk' || name === 'skull';
  const points = EDGES[name].flatMap(([from, to]) => {
    const [a, b] = [places[from], places[to]];
    if ((a.y - y) * (b.y - y) > 0 || (paired && a.x < 0)) return [];
    const point = a.clone().lerp(b, (y - a.y) / (b.y - a.y));
    return paired ? [point, point.clone().setX(-point.x)] : point;
  });
  // A child's chin is higher than the lowest level.
  if (points.length === 0) return ringAt(y + 0.003, name, places);
  const furthest = (turn) => Math.max(...points.map(({ x, z }) => x * Math.sin(turn) + z * Math.cos(turn)));
  const [x, z] = [Math.PI / 2, 0].map((turn) => (furthest(turn) - furthest(turn + Math.PI)) / 2);
  const reaches = TANGENTS.map((turn) => furthest(turn) - x * Math.sin(turn) - z * Math.cos(turn));
  const radii = Array.from({ length: SPOKES }, (_, spoke) =>
    Math.min(
      ...TANGENTS.map((turn, i) => reaches[i] / Math.max(Math.cos(turn - (spoke * 2 * Math.PI) / SPOKES), 1e-6)),
    ),
  );
  return [x, y, z, ...radii];
}

/** Each form's rings. `src/visual/folk/body/form.ts` names their levels. */
export function measureForms({ places, joint }) {
  const [hip, knee, ankle, shoulder, elbow, wrist, neck, eye] = [
    ...['upperleg01.L', 'lowerleg01.L', 'foot.L', 'upperarm01.L', 'lowerarm01.L', 'wrist.L', 'neck02', 'eye.L'],
  ].map((name) => joint(name).y);
  const crown = places.reduce((top, { y }) => Math.max(top, y), 0);
  const between = (from, to, shares) => shares.map((share) => MathUtils.lerp(from, to, share));
  const heights = {
    trunk: [
      ...between(hip, shoulder, [-0.16, 0, 0.18, 0.36, 0.54, 0.7, 0.85, 1]),
      ...between(shoulder, neck, [0.22, 0.42, 0.62, 0.82, 1.05]),
    ],
    arm: [...between(shoulder, elbow, [0, 0.25, 0.5, 0.75]), ...between(elbow, wrist, [0, 0.25, 0.5, 0.75, 1])],
    leg: [...between(hip, knee, [0.12, 0.28, 0.5, 0.75]), ...between(knee, ankle, [0, 0.25, 0.5, 0.75, 0.94])],
    skull: between(eye, crown, [-1.15, -0.95, -0.75, -0.55, -0.28, 0, 0.25, 0.5, 0.7, 0.85, 0.95, 0.995]),
  };
  return Object.fromEntries(
    Object.entries(heights).map(([name, levels]) => [name, levels.flatMap((y) => ringAt(y, name, places))]),
  );
}
