import { Vector3 } from 'three';
import { STREET_TRIANGLES } from '../../../core/budgets.ts';
import { clamp } from '../../../core/math.ts';
import { GONE } from '../levels/scale.ts';
import type { Boxes } from './boxes.ts';
import type { Cells } from './cells.ts';
import type { Horizon } from './horizon.ts';
import { Sieves } from './sieves.ts';
import type { Stretch } from './stretch.ts';
import { Viewpoint } from './viewpoint.ts';

/** How a pass takes a mesh. */
export const SIDES_DRAWN = { none: 0, front: 1, both: 2 };

/** A sieve holds while the eye moves by this share of its distance, and at least by so many metres. */
const SLACK = { share: 0.05, least: 0.2 };
/** While a pass spends less than this share of its budget, it sifts so many times less often. */
const AT_EASE = { under: 0.75, slack: 2.5 };
/** A limb that swings turns from the eye far faster. One with fewer triangles is not worth following. */
const LIMB = { slack: 0.12, fewest: 100 };
/** In metres. Further off, a cluster is culled whole, and what moves is too small to be sifted at each frame. */
const NEAR = { culled: 90, sifted: 40 };
/** Over budget, levels rise by this much at a time. */
const STEP = 0.25;
/** They fall again only if that leaves some room, or a turn of the head would make them flutter. */
const ROOMY = 0.97;
/** They rise in full at this distance, and less on what is nearer or moves, which is looked at more. */
const SHARE = { wholeAt: 50, least: 0.05, most: 1.3, moving: 0.4 };

const eye = new Vector3();

/** Chooses what one pass draws: what is in view and not hidden, by its size in the picture, within a budget. */
export class Pass {
  readonly view = new Viewpoint();
  /** One of `SIDES_DRAWN` for each mesh. */
  readonly sides: Uint8Array;
  budget = 0;
  /** False keeps what is out of view, hidden or facing away. */
  culls = true;
  /** How many levels coarser than asked the budget has made the last choice, at `SHARE.wholeAt`. */
  coarseness = 0;
  triangles = STREET_TRIANGLES;
  private readonly cells: Cells;
  private readonly stretches: readonly Stretch[];
  private readonly refined: boolean;
  private readonly sieves: Sieves;
  private readonly seen: Int32Array;
  private seenCount = 0;
  private epoch = 0;
  private readonly asked = { tolerance: 0, density: 0 };

  /** It has a stretch of each mesh's index. Only a `refined` pass draws the fine levels. */
  constructor(cells: Cells, stretches: readonly Stretch[], refined: boolean) {
    this.cells = cells;
    this.stretches = stretches;
    this.refined = refined;
    this.sides = new Uint8Array(stretches.length);
    this.sieves = new Sieves(cells.all.length);
    this.seen = new Int32Array(cells.all.length);
  }

  /** Has the next choice owe nothing to those before. */
  forget(): void {
    this.asked.tolerance = this.coarseness = 0;
    this.triangles = STREET_TRIANGLES;
  }

  /** Aim `view` first. */
  choose(horizon: Horizon): void {
    const { view, asked } = this;
    if (asked.tolerance !== view.tolerance || asked.density !== view.haze.density)
      this.epoch = (this.epoch + 1) & 0xfffff;
    asked.tolerance = view.tolerance;
    asked.density = view.haze.density;
    horizon.draw(view);
    this.findSeen(horizon);
    this.fitBudget();
    this.write();
  }

  private sees(boxes: Boxes, i: number, horizon: Horizon): boolean {
    return !this.culls || (this.view.contains(boxes, i) && !horizon.hides(boxes, i));
  }

  private findSeen(horizon: Horizon): void {
    const { cells, view, sides, sieves, seen } = this;
    const { firsts, clusterBounds, bounds, meshes, moves, versions, sizes } = cells;
    let count = 0;
    for (let cluster = 0; cluster < moves.length; cluster++) {
      if (!this.sees(clusterBounds, cluster, horizon)) continue;
      const distance = view.perspective ? clusterBounds.distanceTo(cluster, view.eye) : Infinity;
      const end = firsts[cluster + 1];
      const apart = !moves[cluster] && distance < NEAR.culled && end - firsts[cluster] > 1;
      const moving = moves[cluster] === 1 && view.perspective;
      eye.copy(view.eye);
      for (let cell = firsts[cluster]; cell < end; cell++) {
        const side = sides[meshes[cell]];
        if (side === SIDES_DRAWN.none || (apart && !this.sees(bounds, cell, horizon))) continue;
        seen[count++] = cell;
        const followed = moving && distance < NEAR.sifted && sizes[cell] >= LIMB.fewest;
        if (followed) cells.findEye(cell, view.worldEye, eye);
        // Otherwise only its distance counts.
        else if (moving) eye.set(distance, 0, 0);
        const blind = !this.culls || !view.perspective || moving !== followed;
        const key =
          (this.epoch << 9) | (this.refined ? versions[cell] << 1 : 0) | +(blind || side === SIDES_DRAWN.both);
        if (sieves.keys[cell] !== key || !sieves.holdsFor(cell, eye)) this.renew(cell, key, followed);
      }
    }
    this.seenCount = count;
  }

  private renew(cell: number, key: number, followed: boolean): void {
    const { cells, view, sieves } = this;
    const distance = view.perspective ? cells.bounds.distanceTo(cell, view.eye) : Infinity;
    sieves.load(cell, this.refined ? cells.triangles[cell] : cells.all[cell].standard, eye);
    const ease = this.triangles < this.budget * AT_EASE.under ? AT_EASE.slack : 1;
    sieves.eyes[4 * cell + 3] = ease * Math.max(distance * (followed ? LIMB.slack : SLACK.share), SLACK.least);
    sieves.ranks[cell] = view.rankAt(cells.bounds, cell);
    sieves.shares[cell] = clamp(
      distance / SHARE.wholeAt,
      SHARE.least,
      cells.all[cell].carrier ? SHARE.moving : SHARE.most,
    );
    sieves.keys[cell] = key;
    sieves.sift(cell, this.levelOf(cell));
  }

  private levelOf(cell: number): number {
    return Math.min(this.sieves.ranks[cell] + this.coarseness * this.sieves.shares[cell], GONE) | 0;
  }

  private count(): number {
    const { seen, sieves } = this;
    let triangles = 0;
    for (let i = 0; i < this.seenCount; i++) triangles += sieves.countAt(seen[i], this.levelOf(seen[i]));
    return triangles;
  }

  /** Starts from the last frame's coarseness, which is nearly always this one's. */
  private fitBudget(): void {
    let triangles = this.count();
    while (this.coarseness > 0 && triangles <= this.budget * ROOMY) {
      this.coarseness -= STEP;
      const finer = this.count();
      if (finer > this.budget * ROOMY) {
        this.coarseness += STEP;
        break;
      }
      triangles = finer;
    }
    while (triangles > this.budget) {
      this.coarseness += STEP;
      triangles = this.count();
    }
    this.triangles = triangles;
  }

  private write(): void {
    const { stretches, seen, sieves } = this;
    for (let i = 0; i < stretches.length; i++) stretches[i].begin();
    for (let i = 0; i < this.seenCount; i++) {
      const cell = seen[i];
      const level = this.levelOf(cell);
      if (sieves.levels[cell] !== level) sieves.sift(cell, level);
      if (sieves.lengths[cell] > 0) stretches[this.cells.meshes[cell]].add(sieves, cell);
    }
    for (let i = 0; i < stretches.length; i++) stretches[i].finish();
  }
}
