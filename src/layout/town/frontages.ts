import { divide, type Vec2 } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { HalfPlane } from '../convex.ts';
import { between, edgesOf, gap, heading, moved, type Polygon, type Segment, turnBetween } from '../polygon.ts';

/** One house turns a corner that is sharper than this, in radians. At a slighter one, two share a party wall. */
const CORNER = 0.6;
/** And it turns so much at most, over so many fronts. */
const MOST = { turn: 3.3, fronts: 4 };
/** A shorter length of front belongs with its neighbour, if it can. */
export const NARROWEST_FRONT = 3;
/** And one that is shorter than this, in a corner, is shared out between its neighbours. */
const SHARED_OUT = 1.2;
/** The share of a usual front by which a party wall may be moved. */
const IRREGULARITY = 0.17;

/** The length of building line that one house stands on, and the two party walls that run back from its ends. */
export interface Frontage {
  /** With the land to their left, and never turning right. */
  points: Vec2[];
  walls: [HalfPlane, HalfPlane];
}

const turnAt = (before: Segment, after: Segment): number => turnBetween(heading(...before), heading(...after));

/** Where the land comes to a point, the house there needs longer fronts to have any depth. */
const tipOf = (turn: number): number => (turn > Math.PI / 2 ? Math.min(1 / Math.tan(Math.PI - turn), 3) : 0);

function divideEdge([from, to]: Segment, tips: Vec2, width: number, random: Random): Segment[] {
  const length = gap(from, to);
  const [first, last] = tips.map((tip) => Math.min((tip * width * 0.6) / length, 0.4));
  const count = Math.max(1, Math.round((length * (1 - first - last)) / width));
  const inner = divide(count, first, 1 - last).slice(1, -1);
  const points = [
    from,
    ...inner.map((share) => between(from, to, share + (random.jitter(IRREGULARITY) * width) / length)),
    to,
  ];
  return points.slice(1).map((point, i) => [points[i], point]);
}

/**
 * The wall at the start of some fronts. It halves a slight bend, but in a corner of a square each house keeps its own
 * right angle. A mere jog in the line does not turn it.
 */
function partyWall([first, second]: readonly Segment[], neighbour: Segment): HalfPlane {
  const [origin, own] = [between(neighbour[1], first[0], 0.5), heading(...first)];
  if (second && gap(...first) < NARROWEST_FRONT) {
    const isNotch = Math.abs(turnAt(first, second)) > Math.PI / 2;
    return { origin: isNotch ? second[0] : origin, inward: heading(...second) };
  }
  const shared = Math.abs(turnAt(neighbour, first)) < CORNER;
  return { origin, inward: shared ? heading([0, 0], moved(own, heading(...neighbour), 1)) : own };
}

const backward = ([from, to]: Segment): Segment => [to, from];

/** Divides a building line among houses whose fronts are about `width` wide. */
export function frontagesAlong(line: Polygon, width: number, randomAt: (point: Vec2) => Random): Frontage[] {
  const edges = edgesOf(line.toReversed());
  const tips = edges.map((edge, i) => tipOf(turnAt(edges.at(i - 1) as Segment, edge)));
  const all = edges.flatMap((edge, i) =>
    divideEdge(edge, [tips[i], tips[(i + 1) % tips.length]], width, randomAt(edge[0])),
  );
  const goesOn = (before: Segment, after: Segment): boolean => {
    const turn = turnAt(before, after);
    return turn > CORNER || (turn > 1e-3 && Math.min(gap(...before), gap(...after)) < NARROWEST_FRONT);
  };
  const start = Math.max(
    0,
    all.findIndex((front, i) => !goesOn(all.at(i - 1) as Segment, front)),
  );
  const groups: Segment[][] = [];
  let turned = 0;
  for (const front of [...all.slice(start), ...all.slice(0, start)]) {
    const group = groups.at(-1);
    const before = group?.at(-1);
    turned += before ? turnAt(before, front) : 0;
    if (group && before && goesOn(before, front) && turned < MOST.turn && group.length < MOST.fronts) group.push(front);
    else {
      groups.push([front]);
      turned = 0;
    }
  }
  const kept = groups.filter((fronts) => fronts.length > 1 || gap(...fronts[0]) > SHARED_OUT);
  return kept.map((fronts, i) => {
    const [before, after] = [kept.at(i - 1)?.at(-1) as Segment, kept[(i + 1) % kept.length][0]];
    return {
      points: [fronts[0][0], ...fronts.map(([, to]) => to)],
      walls: [partyWall(fronts, before), partyWall(fronts.toReversed().map(backward), backward(after))],
    };
  });
}
