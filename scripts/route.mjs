// For what walks a town from outside: the benchmark and the browser tests.

/** Lines of `world().ways` are joined where their points come this near. */
const JOINED = 1.6;

/** The keys for each eighth of a turn from where the camera looks. */
export const KEYS = ['W', 'WA', 'A', 'SA', 'S', 'SD', 'D', 'WD'].map((letters) =>
  [...letters].map((each) => `Key${each}`),
);

const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

/** The points to follow along `ways`, from the one nearest to a place to the one nearest to another. */
export function routeAlong(ways, from, to) {
  const points = ways.flatMap((way) => way.points);
  const [start, goal] = [from, to].map((place) => points.reduce((a, b) => (apart(b, place) < apart(a, place) ? b : a)));
  const cameFrom = new Map([[start, undefined]]);
  for (const point of cameFrom.keys()) {
    if (point === goal) break;
    for (const next of points)
      if (Math.abs(next.x - point.x) < JOINED && !cameFrom.has(next) && apart(next, point) < JOINED)
        cameFrom.set(next, point);
  }
  if (!cameFrom.has(goal)) throw new Error(`No line leads from ${from.x}, ${from.z} to ${to.x}, ${to.z}.`);
  const route = [];
  for (let point = goal; point; point = cameFrom.get(point)) route.unshift(point);
  return route;
}
