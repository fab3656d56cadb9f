import { Vector3 } from 'three';
import { clamp } from '../../../core/math.ts';
import type { Boxes } from './boxes.ts';
import type { Cells } from './cells.ts';
import type { Horizon } from './horizon.ts';
import { type Order, Sieves } from './sieves.ts';
import type { Stretch } from './stretch.ts';
import { Viewpoint } from './viewpoint.ts';

/** How a pass takes a mesh. */
export const SIDES_DRAWN = { none: 0, front: 1, both: 2 };

/** A sieve holds while the eye moves by so much for each metre of its distance, and at least by so many metres. */
const SLACK = { perMetre: 0.05, least: 0.2 };
/** While a pass spends less than this part of its budget, it sifts so many times less often. */
const AT_EASE = { under: 0.75, slack: 2.5 };
/** A limb that swings turns from the eye far faster. One with fewer triangles is not worth following. */
const LIMB = { slackPerMetre: 0.12, fewest: 100 };
/** In metres. Further off, a cluster is culled whole, and what moves is too small to be sifted at each frame. */
const NEAR = { culled: 90, sifted: 40 };
/** Over budget, levels rise by this much at a step. */
const STEP = 0.25;
/** They fall again only if that leaves some room, or a turn of the head would make them flutter. */
const ROOMY = 0.97;
/** They rise in full at this distance, and less on what is nearer or moves, which is looked at more. */
const WEIGHT = { wholeAt: 50, least: 0.05, most: 1.3, moving: 0.4 };

/** Chooses what one pass draws: what is in view and not hidden, by its size in the picture, within a budget. */
export class Pass {
  readonly view = new Viewpoint();
  /** One of `SIDES_DRAWN` for each mesh. */
  readonly sides: Uint8Array;
  budget = 0;
  /** False keeps what is out of view, hidden or facing away. */
  culls = true;
  triangles = 0;
  private readonly cells: Cells;
  private readonly stretches: readonly Stretch[];
  private readonly refined: boolean;
  private readonly sieves: Sieves;
  private readonly order: Order = { version: 0, twoSided: false, eye: new Vector3(), slack: 0, rank: 0, weight: 0 };
  /** What the sieves' ranks were worked out for. */
  private readonly asked = { tolerance: 0, density: 0 };
  private readonly seen: Int32Array;
  private seenCount = 0;
  /** Of coarseness, that the budget has asked for. */
  private steps = 0;
  private atEase = false;
  /** For each cell, the last frame that drew it, and where in its stretch of the index. */
  private readonly frames: Int32Array;
  private readonly places: Int32Array;
  private frame = 0;

  /** It has a stretch of each mesh's index. Only a `refined` pass draws the fine levels. It goes on from the one `before`. */
  constructor(cells: Cells, stretches: readonly Stretch[], refined: boolean, before?: Pass) {
    const count = cells.all.length;
    this.cells = cells;
    this.stretches = stretches;
    this.refined = refined;
    this.sides = new Uint8Array(stretches.length);
    this.sieves = new Sieves(count);
    this.seen = new Int32Array(count);
    this.frames = new Int32Array(count);
    this.places = new Int32Array(count);
    if (before) this.succeed(before);
  }

  /** Most of what that one last saw is still there, and sifting it all again would hold up a frame. */
  private succeed(before: Pass): void {
    const { all, triangles, versions } = this.cells;
    const theirs = new Map(
      Array.from(before.seen.subarray(0, before.seenCount), (cell) => [before.cells.all[cell], cell]),
    );
    [this.steps, this.atEase] = [before.steps, before.atEase];
    Object.assign(this.asked, before.asked);
    for (let cell = 0; cell < all.length; cell++) {
      const was = theirs.get(all[cell]);
      if (was === undefined) continue;
      if (this.refined) this.sieves.adopt(before.sieves, was, cell, triangles[cell], versions[cell]);
      else this.sieves.adopt(before.sieves, was, cell, all[cell].standard, 0);
    }
  }

  /** By how much the budget has multiplied the error of the last choice, at `WEIGHT.wholeAt`. */
  get coarseness(): number {
    return 2 ** ((this.steps * STEP) / 2);
  }

  /** Has the next choice owe nothing to those before. */
  forget(): void {
    this.sieves.forget();
    this.steps = 0;
    this.atEase = false;
  }

  /** Aim `view` first, and draw the horizon for it. */
  choose(horizon: Horizon): void {
    const { view, asked } = this;
    if (asked.tolerance !== view.tolerance || asked.density !== view.haze.density) this.sieves.forget();
    asked.tolerance = view.tolerance;
    asked.density = view.haze.density;
    this.findSeen(horizon);
    this.fitBudget();
    this.write();
  }

  private sees(boxes: Boxes, i: number, horizon: Horizon): boolean {
    return !this.culls || (this.view.contains(boxes, i) && !horizon.hides(boxes, i));
  }

  private findSeen(horizon: Horizon): void {
    const { cells, view, sides, sieves, seen, order } = this;
    const { firsts, clusterBounds, bounds, meshes, moves, versions, sizes } = cells;
    const knowsFacing = this.culls && view.perspective;
    let count = 0;
    for (let cluster = 0; cluster < moves.length; cluster++) {
      if (!this.sees(clusterBounds, cluster, horizon)) continue;
      const distance = view.perspective ? clusterBounds.distanceTo(cluster, view.eye) : Infinity;
      const end = firsts[cluster + 1];
      const culledApart = !moves[cluster] && distance < NEAR.culled && end - firsts[cluster] > 1;
      const moving = moves[cluster] === 1 && view.perspective;
      order.eye.copy(view.eye);
      for (let cell = firsts[cluster]; cell < end; cell++) {
        const side = sides[meshes[cell]];
        if (side === SIDES_DRAWN.none || (culledApart && !this.sees(bounds, cell, horizon))) continue;
        seen[count++] = cell;
        const followed = moving && distance < NEAR.sifted && sizes[cell] >= LIMB.fewest;
        if (followed) cells.findEye(cell, view.worldEye, order.eye);
        // A limb that is not followed keeps both its sides, so any eye at the right distance will do.
        else if (moving) order.eye.set(distance, 0, 0);
        order.twoSided = side === SIDES_DRAWN.both || !knowsFacing || (moving && !followed);
        order.version = this.refined ? versions[cell] : 0;
        if (!sieves.holds(cell, order)) this.makeSieve(cell, followed);
      }
    }
    this.seenCount = count;
  }

  private makeSieve(cell: number, followed: boolean): void {
    const { cells, view, order } = this;
    const { carrier, standard } = cells.all[cell];
    const distance = view.perspective ? cells.bounds.distanceTo(cell, view.eye) : Infinity;
    const slack = Math.max(distance * (followed ? LIMB.slackPerMetre : SLACK.perMetre), SLACK.least);
    order.slack = this.atEase ? slack * AT_EASE.slack : slack;
    order.rank = view.rankAt(cells.bounds, cell);
    order.weight = STEP * clamp(distance / WEIGHT.wholeAt, WEIGHT.least, carrier ? WEIGHT.moving : WEIGHT.most);
    this.sieves.make(cell, this.refined ? cells.triangles[cell] : standard, order, this.steps);
  }

  private countAt(steps: number): number {
    const { seen, sieves } = this;
    let triangles = 0;
    for (let i = 0; i < this.seenCount; i++) triangles += sieves.countAt(seen[i], steps);
    return triangles;
  }

  /** Starts from the last frame's coarseness, which is nearly always this one's. */
  private fitBudget(): void {
    const { budget } = this;
    let triangles = this.countAt(this.steps);
    while (this.steps > 0 && triangles <= budget * ROOMY) {
      const finer = this.countAt(this.steps - 1);
      if (finer > budget * ROOMY) break;
      this.steps--;
      triangles = finer;
    }
    while (triangles > budget) triangles = this.countAt(++this.steps);
    this.triangles = triangles;
    this.atEase = triangles < budget * AT_EASE.under;
  }

  private write(): void {
    const { stretches, seen, sieves, frames, places } = this;
    const frame = ++this.frame;
    for (let i = 0; i < stretches.length; i++) stretches[i].begin();
    for (let i = 0; i < this.seenCount; i++) {
      const cell = seen[i];
      const unchanged = sieves.keepAt(cell, this.steps) && frames[cell] === frame - 1;
      const corners = 3 * sieves.lengths[cell];
      if (corners === 0) continue;
      const stretch = stretches[this.cells.meshes[cell]];
      const place = stretch.end;
      if (unchanged) stretch.keep(places[cell], corners);
      else sieves.gather(cell, stretch.extend(corners), place);
      frames[cell] = frame;
      places[cell] = place;
    }
    for (let i = 0; i < stretches.length; i++) stretches[i].finish();
  }
}
