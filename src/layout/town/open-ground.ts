import { clamp } from '../../core/math.ts';
import { Buckets } from '../buckets.ts';
import { type CrossSection, PAVEMENT_HEIGHT } from '../cross-section.ts';
import { boundsOf, depthInside, distanceToSegment, gap, moved, reachAlong } from '../polygon.ts';
import type { Patch } from './patches.ts';
import { levelAt, rampAt, type Slope, slopeBetween } from './slope.ts';

/** A patch answers for points this far outside it. */
const REACH = 4;
const STRIDE = 0.25;
const A_STUMBLE = 0.05;
/** A narrower way is all road. */
const NARROWEST_WITH_KERBS = 7;
/** The share of a way's width that each pavement takes, and its least and greatest width. */
export const PAVEMENT = { share: 0.21, least: 1.4, most: 4, roundSquares: 2.2 };
/** Where there is no kerb, the road runs on under the walls. */
const UNDER_WALLS = 0.3;
/** Where two roads meet, the kerb is eased over about this length. */
const FILLET = 2.4;

/** Whether a length of way has pavements. */
export const hasKerbs = ({ run, slope }: Patch, section: Pick<CrossSection, 'kerbs'>): boolean =>
  section.kerbs && slope.steps === 0 && (run?.way.width ?? 0) >= NARROWEST_WITH_KERBS;

/** From the middle of a way to each kerb. */
export const halfRoadOf = (width: number): number =>
  width / 2 - clamp(width * PAVEMENT.share, PAVEMENT.least, PAVEMENT.most);

export const alongIn = ({ origin, direction }: Patch, x: number, z: number): number =>
  reachAlong(origin, direction, x, z);

/** How far a point lies outside a patch's paving: about, near its corners. Negative inside. */
function outside({ sides }: Patch, x: number, z: number): number {
  let furthest = -Infinity;
  for (let i = 0; i < sides.length; i++)
    furthest = Math.max(furthest, -reachAlong(sides[i].origin, sides[i].inward, x, z));
  return furthest;
}

/** Answers for any point of a town's ways and squares. The loops are those of every frame, and allocate nothing. */
export class OpenGround {
  readonly around = new Buckets<Patch>();
  readonly patches: Patch[] = [];
  readonly section: Pick<CrossSection, 'kerbs'>;

  constructor(patches: readonly Patch[], section: OpenGround['section']) {
    this.section = section;
    for (const patch of patches) this.add({ ...patch, slope: this.slopeOutOf(patch) });
  }

  /** A way that leaves a wider one at a sharp angle lies under it for a while, and takes its level where it comes out. */
  private slopeOutOf({ run, origin, direction, slope }: Patch): Slope {
    const length = run ? gap(origin, run.end) : 0;
    const emergence = (from: number, stride: number): { along: number; level: number } | undefined => {
      let last: ReturnType<typeof emergence>;
      for (let along = from; along >= 0 && along <= length; along += stride) {
        const level = this.levelNear(...moved(origin, direction, along), 0);
        if (level === undefined) break;
        last = { along, level };
      }
      return last && Math.abs(last.level - rampAt(slope, last.along)) > A_STUMBLE ? last : undefined;
    };
    const [first, last] = [emergence(0, STRIDE), emergence(length, -STRIDE)];
    const [start, end] = [first ? first.along + STRIDE : slope.start, last ? last.along - STRIDE : slope.end];
    return end > start + STRIDE && (first ?? last)
      ? slopeBetween(start, end, [first?.level ?? slope.levels[0], last?.level ?? slope.levels[1]])
      : slope;
  }

  /** In order of rank. */
  add(patch: Patch): void {
    this.patches.push(patch);
    this.around.add(patch, boundsOf(patch.paved, REACH));
  }

  /** The patch that shows at a point, or else the nearest that is `within` so far, which is 4 m at most. */
  patchAt(x: number, z: number, within = 0): Patch | undefined {
    const near = this.around.at(x, z);
    let nearest: Patch | undefined;
    let least = within;
    for (let i = 0; i < near.length; i++) {
      const distance = outside(near[i], x, z);
      if (distance <= 0) return near[i];
      if (distance >= least) continue;
      nearest = near[i];
      least = distance;
    }
    return nearest;
  }

  /** How far a point is inside the kerbs. Negative on a pavement. */
  depthInRoad(x: number, z: number): number {
    const near = this.around.at(x, z);
    let deepest = -REACH;
    let next = -Infinity;
    let path = '';
    for (let i = 0; i < near.length; i++) {
      const patch = near[i];
      const depth = this.depthInRoadOf(patch, x, z);
      // The lengths of one way make no corner with each other.
      if (patch.path !== path) next = Math.max(next, Math.min(depth, deepest));
      if (depth <= deepest) continue;
      deepest = depth;
      path = patch.path;
    }
    const closeness = Math.max(FILLET - (deepest - next), 0);
    return deepest + (closeness * closeness) / (4 * FILLET);
  }

  private depthInRoadOf(patch: Patch, x: number, z: number): number {
    const { run, square, origin } = patch;
    if (square)
      return depthInside(square, x, z) - (this.section.kerbs && !patch.walled ? PAVEMENT.roundSquares : -UNDER_WALLS);
    if (!run) return -Infinity;
    const half = hasKerbs(patch, this.section) ? halfRoadOf(run.way.width) : run.way.width / 2 + UNDER_WALLS;
    return half - distanceToSegment(origin, run.end, x, z);
  }

  /** The height of the road, the step or the pavement, as it would be in one patch. */
  heightIn(patch: Patch, x: number, z: number): number {
    const raised = this.section.kerbs && this.depthInRoad(x, z) < 0;
    return levelAt(patch.slope, alongIn(patch, x, z)) + (raised ? PAVEMENT_HEIGHT : 0);
  }

  /** The same, at or near the open ground. */
  heightAt(x: number, z: number): number | undefined {
    const patch = this.patchAt(x, z, REACH);
    return patch && this.heightIn(patch, x, z);
  }

  /** With no kerb and no step. */
  levelNear(x: number, z: number, within: number): number | undefined {
    const patch = this.patchAt(x, z, within);
    return patch && rampAt(patch.slope, alongIn(patch, x, z));
  }
}
