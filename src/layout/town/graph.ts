import { centimetres, lerp, type Vec2 } from '../../core/math.ts';
import { Buckets } from '../buckets.ts';
import {
  between,
  boundsOf,
  crossingOf,
  depthInside,
  edgesOf,
  gap,
  heading,
  moved,
  nearestShare,
  type Polygon,
  type Segment,
} from '../polygon.ts';
import { mendedOutline } from './outlines.ts';
import { type Network, PlanError, placeOf, type Square, type Way } from './plan.ts';

/** Points nearer than this are one. */
export const SAME_POINT = 0.6;
/** A way that stops this short of another's edge, or of a square, was meant to reach it. */
const NEARLY_THERE = 1.5;
/** Two levels that are given for one place may differ by this much. */
const SAME_LEVEL = 0.5;
/** Ways that cross meet half way between their levels, unless one is so much higher that it was meant to pass over. */
const A_BRIDGE = 2.5;

/** Where a way bends or ends, or where ways meet. */
export interface Node {
  at: Vec2;
  /** As the plan gives it. */
  given?: number;
  level: number;
  /** The first entry of the plan that names it. */
  path: string;
  links: Link[];
  /** The square that it lies in, or on the edge of. */
  place?: Place;
}

/** A straight length of a way. */
export interface Link {
  way: Way;
  /** Of the way, in the plan. */
  path: string;
  from: Node;
  to: Node;
}

export interface Place {
  square: Square;
  path: string;
  outline: Polygon;
  level: number;
}

export const segmentOf = ({ from, to }: Link): Segment => [from.at, to.at];
export const across = (link: Link, node: Node): Node => (link.from === node ? link.to : link.from);

function checkNoBridge(link: Link, other: Link, shares: Vec2): void {
  const [own, theirs] = [link, other].map(({ from, to }, i) => lerp(Number(from.given), Number(to.given), shares[i]));
  if (!(Math.abs(own - theirs) > A_BRIDGE)) return;
  const levels = `levels ${centimetres(own)} and ${centimetres(theirs)}`;
  throw new PlanError(
    link.path,
    `this way crosses ${other.path} at ${placeOf(between(...segmentOf(link), shares[0]))}, at ${levels}. There are no bridges.`,
  );
}

/** A plan's ways as a graph, in which those that touch or cross share a node. */
export class Graph {
  readonly nodes: Node[] = [];
  readonly places: Place[];
  /** Way after way, each in its own order. */
  links: Link[];
  private readonly nodesAround = new Buckets<Node>();
  private readonly placesAround = new Buckets<Place>();

  constructor({ ways, squares }: Network) {
    this.places = squares.map((square, i) => {
      const path = `plan.squares.${i}`;
      return { square, path, outline: mendedOutline(square.outline, `${path}.outline`), level: square.level ?? 0 };
    });
    for (const place of this.places) this.placesAround.add(place, boundsOf(place.outline, NEARLY_THERE));
    this.links = ways.flatMap((way, i) => this.linksOf(way, `plan.ways.${i}`));
    this.lengthenDeadEnds();
    this.splitAtMeetings();
    for (const link of this.links) for (const node of [link.from, link.to]) node.links.push(link);
    for (const node of this.nodes) node.place = this.placeAt(node.at, SAME_POINT);
  }

  private placeAt([x, z]: Vec2, margin: number): Place | undefined {
    return this.placesAround.at(x, z).find(({ outline }) => depthInside(outline, x, z) > -margin);
  }

  private nodeAt(at: Vec2, path: string, given?: number): Node {
    let node = this.nodesAround.at(...at).find((each) => gap(each.at, at) < SAME_POINT);
    if (!node) {
      node = { at, given, level: 0, path, links: [] };
      this.nodes.push(node);
      this.nodesAround.add(node, boundsOf([at], SAME_POINT));
    }
    node.given ??= given;
    if (given !== undefined && Math.abs(given - Number(node.given)) > SAME_LEVEL) {
      const levels = `${centimetres(given)} here, and ${centimetres(Number(node.given))} in ${node.path}`;
      throw new PlanError(path, `ways meet at ${placeOf(at)}, but its level is ${levels}. There are no bridges.`);
    }
    return node;
  }

  private linksOf(way: Way, path: string): Link[] {
    const nodes = way.points.map(([x, z, level], i) => this.nodeAt([x, z], `${path}.points.${i}`, level));
    const links = nodes.slice(1).flatMap((to, i) => (to === nodes[i] ? [] : { way, path, from: nodes[i], to }));
    if (links.length === 0)
      throw new PlanError(`${path}.points`, 'this way has no length: its points are all at one place.');
    return links;
  }

  private indexLinks(): Buckets<Link> {
    const around = new Buckets<Link>();
    for (const link of this.links) around.add(link, boundsOf(segmentOf(link), link.way.width / 2 + NEARLY_THERE));
    return around;
  }

  /** Carries a way on to the middle of one that it ends in or all but reaches, or into such a square. */
  private lengthenDeadEnds(): void {
    const around = this.indexLinks();
    this.links = this.links.flatMap((link) => {
      const [before, after] = [link.from, link.to].map((end) => this.onwardFrom(end, link, around.at(...end.at)));
      return [
        before && { ...link, from: before, to: link.from },
        link,
        after && { ...link, from: link.to, to: after },
      ].filter((each) => each !== undefined);
    });
  }

  private onwardFrom(end: Node, link: Link, near: readonly Link[]): Node | undefined {
    const others = near.filter((other) => other !== link);
    if (others.some(({ from, to }) => from === end || to === end) || this.placeAt(end.at, 0)) return undefined;
    const back = across(link, end);
    const onward = moved(end.at, heading(back.at, end.at), NEARLY_THERE);
    const goals = others
      .filter(({ from, to }) => from !== back && to !== back)
      .map((other) => ({ other, at: between(...segmentOf(other), nearestShare(...segmentOf(other), ...end.at)) }))
      .filter(({ other, at }) => gap(at, end.at) < other.way.width / 2 + NEARLY_THERE)
      .map(({ at }) => at);
    const goal = this.placeAt(onward, 0) ? onward : goals.find((at) => gap(at, back.at) > gap(end.at, back.at));
    const node = goal && this.nodeAt(goal, end.path);
    return node === end ? undefined : node;
  }

  /** Gives a node to each place where a link crosses another or the edge of a square, or passes one's end. */
  private splitAtMeetings(): void {
    const around = this.indexLinks();
    for (const link of this.links) {
      const segment = segmentOf(link);
      const others = around.within(boundsOf(segment)).filter((other) => other !== link);
      const edges = this.placesAround.within(boundsOf(segment)).flatMap(({ outline }) => edgesOf(outline));
      for (const [i, other] of [...others.map(segmentOf), ...edges].entries()) {
        const shares = crossingOf(segment, other);
        if (!shares) continue;
        if (others[i]) checkNoBridge(link, others[i], shares);
        this.nodeAt(between(...segment, shares[0]), link.path);
      }
    }
    this.links = this.links.flatMap((link) => {
      const segment = segmentOf(link);
      const stops = this.nodesAround
        .within(boundsOf(segment))
        .map((node) => ({ node, share: nearestShare(...segment, ...node.at) }))
        .filter(({ node, share }) => share > 0 && share < 1 && gap(node.at, between(...segment, share)) < SAME_POINT)
        .sort((a, b) => a.share - b.share);
      const nodes = [
        ...new Set([link.from, ...stops.map(({ node }) => node).filter((node) => node !== link.to), link.to]),
      ];
      return nodes.slice(1).map((to, i) => ({ ...link, from: nodes[i], to }));
    });
  }
}
