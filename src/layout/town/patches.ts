import type { Vec2 } from '../../core/math.ts';
import { bandAlong, convexParts, cut, grown, type HalfPlane, hullOf, sidesOf } from '../convex.ts';
import { areaOf, edgesOf, gap, heading, moved, type Polygon, turnBetween } from '../polygon.ts';
import { across, type Graph, type Link, type Node, type Place, segmentOf } from './graph.ts';
import type { Way } from './plan.ts';
import { flatAt, type Slope, slopeOf } from './slope.ts';

/** The paving runs on under the walls by this much. */
const UNDER_WALLS = 0.12;
/** A sharper bend is cut off square, like a junction. */
const SHARPEST_MITRE = 1.7;

/** A convex piece of the open ground, whose paving runs one way. Where two overlap, the lower `rank` shows. */
export interface Patch {
  rank: number;
  /** The way or the square that it is part of, such as `plan.ways.2`. */
  path: string;
  name?: string;
  walled: boolean;
  /** Between the fronts. */
  outline: Polygon;
  /** A little more, and the same as half-planes. */
  paved: Polygon;
  sides: HalfPlane[];
  /** Its paving and its slope are measured from here, in this direction. */
  origin: Vec2;
  direction: Vec2;
  slope: Slope;
  /** For a length of a way: that way, and where the length ends. */
  run?: { way: Way; end: Vec2 };
  /** For a square: the whole of its outline. */
  square?: Polygon;
}

type Draft = Omit<Patch, 'rank' | 'paved' | 'sides'>;

export function patchOf(draft: Draft, rank: number): Patch {
  const paved = grown(draft.outline, UNDER_WALLS);
  return { ...draft, rank, paved, sides: sidesOf(paved) };
}

/** The line that halves a plain bend, with a link on its inner side. */
function mitreAt(node: Node, link: Link): HalfPlane | undefined {
  const other = node.links.find((each) => each !== link);
  if (node.links.length !== 2 || other?.way.width !== link.way.width) return undefined;
  const [before, after] = [heading(across(other, node).at, node.at), heading(node.at, across(link, node).at)];
  if (Math.abs(turnBetween(before, after)) > SHARPEST_MITRE) return undefined;
  return { origin: node.at, inward: heading([0, 0], moved(before, after, 1)) };
}

function runOf(link: Link): Draft {
  const { way, path, from, to } = link;
  const direction = heading(from.at, to.at);
  const mitres = [mitreAt(from, link), mitreAt(to, link)];
  const [start, end] = [
    moved(from.at, direction, mitres[0] ? -way.width : 0),
    moved(to.at, direction, mitres[1] ? way.width : 0),
  ];
  const outline = mitres.reduce(
    (band, mitre) => (mitre ? cut(band, mitre) : band),
    bandAlong(start, end, way.width / 2),
  );
  const { name, walled = false } = way;
  return { path, name, walled, outline, origin: from.at, direction, slope: slopeOf(link), run: { way, end: to.at } };
}

/** What the ends of the ways leave open between them. */
function jointOf(node: Node): Draft[] {
  const [widest] = node.links.toSorted((a, b) => b.way.width - a.way.width);
  if (node.links.length < 2 || mitreAt(node, widest)) return [];
  const ends = node.links.flatMap((link) => {
    const band = bandAlong(node.at, across(link, node).at, link.way.width / 2);
    return [band[0], band[3]];
  });
  const outline = hullOf(ends);
  const { name, walled = false } = widest.way;
  const direction = heading(...segmentOf(widest));
  const joint = {
    path: widest.path,
    name,
    walled,
    outline,
    origin: widest.from.at,
    direction,
    slope: flatAt(node.level),
  };
  return outline.length > 2 && areaOf(outline) > 0.01 ? [joint] : [];
}

function partsOf({ square, path, outline: whole, level }: Place): Draft[] {
  const [[origin, end]] = edgesOf(whole).sort((a, b) => gap(...b) - gap(...a));
  const { name, walled = false } = square;
  const shared = { path, name, walled, origin, direction: heading(origin, end), slope: flatAt(level), square: whole };
  return convexParts(whole).map((outline) => ({ ...shared, outline }));
}

/** Squares, then ways from the widest, then their joints. */
export function patchesOf({ places, links, nodes }: Graph): Patch[] {
  const runs = links.toSorted((a, b) => b.way.width - a.way.width).map(runOf);
  return [...places.flatMap(partsOf), ...runs, ...nodes.flatMap(jointOf)].map(patchOf);
}
