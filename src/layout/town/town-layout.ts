import type { Bounds } from '../../core/colliders.ts';
import type { CrossSection } from '../cross-section.ts';
import type { Ground } from '../layout.ts';
import { boundsOf, depthInside, distanceToSegment, type Polygon } from '../polygon.ts';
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

/** The space of a plan: its open ground, the lines that its fronts stand on, and the land under it all. */
export class TownLayout implements Ground {
  readonly graph: Graph;
  readonly open: OpenGround;
  /** Round the open ground, which is to their left. */
  readonly buildingLines: Polygon[];
  /** Those that it was given, in order and mended. */
  readonly lots: Footprint[];
  readonly bounds: Bounds;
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
