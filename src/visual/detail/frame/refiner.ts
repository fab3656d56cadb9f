import { Vector3 } from 'three';
import type { Model } from '../levels/model.ts';
import type { Part } from '../levels/parts.ts';
import type { Cell, Cells } from './cells.ts';
import type { Viewpoint } from './viewpoint.ts';

/** A level is built when the error that it mends is this share of the allowed one, a little before it is drawn. */
const AHEAD = 0.75;
/** Each build looks this much further ahead, so that a cell is not built again at every step. */
const FORESIGHT = 0.7;
/** It is dropped once its error is under this share for so many frames running: a second camera may still want it. */
const DROPPED = { under: 0.45, after: 8 };
/** The cells that a frame builds: a few, and more for each metre that the eye has come. A jump builds all that it sees. */
const PACE = { least: 3, perMetre: 10, unseen: 2 };
/** Added to the priority of a cell that is out of view, which waits for those in view. */
const UNSEEN = 1000;

/** What the fine levels of a cell are built from. */
export interface Source {
  model: Model;
  parts: readonly Part[];
  /** No error of its standard level is greater. */
  roughness: number;
}

/** A cell that has been studied, whether or not that built anything. */
interface Near extends Source {
  cell: number;
  pages: number[];
  unwantedFor: number;
}

/** Builds the fine levels around the eye, whichever way it looks, and drops them behind it. */
export class Refiner {
  private readonly cells: Cells;
  private readonly sources: (Source | undefined)[];
  /** For each cell, the error that it is next built for: the greatest that is left, or less if it found no room. */
  private readonly errors: Float32Array;
  /** For each cluster, the greatest roughness. */
  private readonly roughest: Float32Array;
  private readonly near: Near[] = [];
  private readonly wanted: Int32Array;
  /** Of each wanted cell: the least is built first. */
  private readonly priorities: Float32Array;
  private readonly eye = new Vector3(Infinity, 0, 0);
  private tolerance = 0;
  private leniency = 1;

  /** It takes over the fine levels that the one `before` had built for these cells, and frees the others. */
  constructor(cells: Cells, sources: ReadonlyMap<Cell, Source>, before?: Refiner) {
    const { all, firsts, moves } = cells;
    this.cells = cells;
    this.sources = all.map((cell) => sources.get(cell));
    this.errors = Float32Array.from(this.sources, (source) => source?.roughness ?? 0);
    this.roughest = Float32Array.from(moves, (_, i) => Math.max(...this.errors.subarray(firsts[i], firsts[i + 1])));
    this.wanted = new Int32Array(all.length);
    this.priorities = new Float32Array(all.length);
    if (before) this.succeed(before);
  }

  private succeed(before: Refiner): void {
    const numbers = new Map(this.cells.all.map((cell, i) => [cell, i]));
    for (const near of before.near) {
      const cell = numbers.get(before.cells.all[near.cell]);
      if (cell === undefined) {
        near.model.pool.release(near.pages);
        continue;
      }
      this.near.push({ ...near, cell });
      this.errors[cell] = before.errors[near.cell];
      this.cells.replace(cell, before.cells.triangles[near.cell]);
    }
    this.eye.copy(before.eye);
    this.tolerance = before.tolerance;
    this.leniency = before.leniency;
  }

  /** Makes the next update count as a jump of the eye. */
  forget(): void {
    this.eye.x = Infinity;
  }

  /** The fine levels come in where the error that they mend is `leniency` times that allowed. */
  update(view: Viewpoint, leniency: number): void {
    const { near, wanted, priorities } = this;
    if (!view.perspective) return;
    const anew = leniency !== this.leniency || view.tolerance * leniency < this.tolerance * FORESIGHT;
    const pace = anew ? Infinity : PACE.least + PACE.perMetre * view.eye.distanceTo(this.eye);
    this.eye.copy(view.eye);
    this.tolerance = view.tolerance * leniency;
    for (let i = near.length - 1; i >= 0; i--) {
      const isWanted = near[i].roughness >= this.allowedAt(near[i].cell) * DROPPED.under;
      near[i].unwantedFor = isWanted ? 0 : near[i].unwantedFor + 1;
      if (leniency === this.leniency && near[i].unwantedFor < DROPPED.after) continue;
      this.drop(near[i]);
      near[i] = near[near.length - 1];
      near.pop();
    }
    this.leniency = leniency;

    for (let count = this.findWanted(view), built = 0; built < pace && count > 0; built++) {
      let first = 0;
      for (let i = 1; i < count; i++) if (priorities[wanted[i]] < priorities[wanted[first]]) first = i;
      if (priorities[wanted[first]] >= UNSEEN && built >= PACE.unseen) break;
      this.build(wanted[first]);
      wanted[first] = wanted[--count];
    }
  }

  private allowedAt(cell: number): number {
    return this.cells.bounds.distanceTo(cell, this.eye) * this.tolerance;
  }

  private findWanted(view: Viewpoint): number {
    const { firsts, clusterBounds, bounds } = this.cells;
    const { roughest, errors } = this;
    let count = 0;
    for (let cluster = 0; cluster < roughest.length; cluster++) {
      if (roughest[cluster] <= clusterBounds.distanceTo(cluster, this.eye) * this.tolerance * AHEAD) continue;
      for (let cell = firsts[cluster]; cell < firsts[cluster + 1]; cell++) {
        const allowed = this.allowedAt(cell);
        if (errors[cell] <= allowed * AHEAD) continue;
        this.priorities[cell] = allowed + (view.contains(bounds, cell) ? 0 : UNSEEN);
        this.wanted[count++] = cell;
      }
    }
    return count;
  }

  private build(cell: number): void {
    let own = this.near.find((each) => each.cell === cell);
    if (!own) {
      own = { ...(this.sources[cell] as Source), cell, pages: [], unwantedFor: 0 };
      this.near.push(own);
    }
    const { model, parts } = own;
    const allowed = this.allowedAt(cell) * AHEAD * FORESIGHT;
    // With no room, it tries again once the eye is nearer.
    this.errors[cell] = allowed;
    while (model.pool.isLow) if (!this.makeRoomFor(own)) return;
    let result = model.refine(parts, allowed, this.leniency);
    while (result.exhausted && this.makeRoomFor(own)) result = model.refine(parts, allowed, this.leniency);
    const { refined, omitted, exhausted } = result;
    if (!exhausted) this.errors[cell] = omitted;
    if (!refined) return;
    model.pool.release(own.pages);
    own.pages = refined.pages;
    this.cells.replace(cell, refined.triangles);
  }

  /** Back to the standard level. */
  private drop(near: Near): void {
    const { cell, model, pages, roughness } = near;
    this.errors[cell] = roughness;
    if (pages.length === 0) return;
    model.pool.release(pages);
    near.pages = [];
    this.cells.replace(cell, this.cells.all[cell].standard);
  }

  /** Takes back the pages of the furthest cell of the same mesh, if it is further than this one. */
  private makeRoomFor(needy: Near): boolean {
    let furthest = needy;
    for (const each of this.near) {
      const isRival = each.model === needy.model && each.pages.length > 0;
      if (isRival && this.allowedAt(each.cell) > this.allowedAt(furthest.cell)) furthest = each;
    }
    if (furthest === needy) return false;
    this.drop(furthest);
    this.errors[furthest.cell] = this.allowedAt(furthest.cell) * AHEAD * FORESIGHT;
    return true;
  }
}
