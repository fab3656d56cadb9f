import type { Bounds } from '../../core/colliders.ts';
import type { Vec2 } from '../../core/math.ts';
import { Buckets } from '../buckets.ts';
import type { CrossSection } from '../cross-section.ts';
import type { Ground } from '../layout.ts';
import {
  between,
  boundsOf,
  depthInside,
  distanceToSegment,
  edgesOf,
  gap,
  middleOf,
  nearestShare,
  type Polygon,
  type Segment,
} from '../polygon.ts';
import { buildingLinesOf } from './building-lines.ts';
import { type Footprint, forecourtsOf } from './forecourts.ts';
import { Graph } from './graph.ts';
import { settleLevels } from './levels.ts';
import { OpenGround } from './open-ground.ts';
import { patchesOf } from './patches.ts';
import type { Network } from './plan.ts';
import { type GivenLot, settleLots } from './settle-lots.ts';
import { checkSize } from './size.ts';
import { Terrain } from './terrain.ts';

/** No point is said to be further than this from the open ground. */
const FAR = 100;
const SIGHT = { stride: 1.5, leeway: 0.4 };

/** The space of a plan: its open ground, the lines that its fronts stand on, and the land under it all. */
export class TownLayout implements Ground {
  readonly graph: Graph;
  readonly open: OpenGround;
  /** Round the open ground, which is to their left. */
  readonly buildingLines: Polygon[];
  /** Those that it was given, in order and mended. */
  readonly lots: Footprint[];
  readonly bounds: Bounds;
  private readonly edges = new Buckets<Segment>();
  private land: Terrain | undefined;

  /** Mends what it can, and throws a `PlanError` for the rest. A lot that stands back from its way gets a forecourt. */
  constructor(network: Network, section: Pick<CrossSection, 'kerbs'>, lots: readonly GivenLot[] = []) {
    checkSize(network, lots);
    this.graph = new Graph(network);
    settleLevels(this.graph);
    this.open = new OpenGround(patchesOf(this.graph), section);
    this.lots = settleLots(lots, this.open);
    for (const lot of this.lots) for (const forecourt of forecourtsOf(lot, this.open)) this.open.add(forecourt);
    this.buildingLines = buildingLinesOf(this.open.patches);
    this.bounds = boundsOf(this.buildingLines.flat());
    for (const edge of this.buildingLines.flatMap(edgesOf)) this.edges.add(edge, boundsOf(edge));
  }

  /** The edges of the building lines that may pass through some bounds. */
  edgesWithin(bounds: Bounds): Segment[] {
    return this.edges.within(bounds);
  }

  /** How far one sees over open ground from a point, in a direction, up to a limit. */
  sightFrom(from: Vec2, direction: Vec2, limit: number): number {
    let seen = 0;
    while (
      seen < limit &&
      this.open.patchAt(from[0] + direction[0] * seen, from[1] + direction[1] * seen, SIGHT.leeway)
    )
      seen += SIGHT.stride;
    return Math.min(seen, limit);
  }

  /** The point itself if it is on open ground, and otherwise the nearest that is on the middle of a way, or in a square. */
  nearestOpen(x: number, z: number): Vec2 {
    if (this.open.patchAt(x, z)) return [x, z];
    const places = this.open.patches.map(({ origin, run, outline }) =>
      run ? between(origin, run.end, nearestShare(origin, run.end, x, z)) : middleOf(outline),
    );
    return places.reduce((best, place) => (gap(place, [x, z]) < gap(best, [x, z]) ? place : best));
  }

  get terrain(): Terrain {
    this.land ??= new Terrain(this.bounds, (x, z, within) => this.open.levelNear(x, z, within));
    return this.land;
  }

  readonly groundAt = (x: number, z: number): number => this.open.heightAt(x, z) ?? this.terrain.levelAt(x, z);

  readonly isRoad = (x: number, z: number): boolean => this.open.depthInRoad(x, z) >= 0;

  readonly distanceOutside = (x: number, z: number): number =>
    Math.min(FAR, ...this.open.around.at(x, z).map(({ outline }) => -depthInside(outline, x, z)));

  readonly distanceToWay = (x: number, z: number): number =>
    Math.min(
      FAR,
      ...this.open.around.at(x, z).map(({ origin, run }) => (run ? distanceToSegment(origin, run.end, x, z) : FAR)),
    );

  /** The sun stands still over a town. */
  readonly progressAt = (): number => 0;
}
