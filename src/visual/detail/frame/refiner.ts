import { Vector3 } from 'three';
import type { Model } from '../levels/model.ts';
import type { Part } from '../levels/parts.ts';
import type { Cell, Cluster } from './cell.ts';
import type { Viewpoint } from './viewpoint.ts';

/** A level is built when the error that it mends is this share of the allowed one, a little before it is drawn. */
const AHEAD = 0.65;
/** Each build looks this much further ahead, so that a cell is not built again at every step. */
const FORESIGHT = 0.5;
const DROPPED_UNDER = 0.45;
/** The cells that a frame builds: a few, and more for each metre that the eye has come. A cut builds all at once. */
const PACE = { least: 2, perMetre: 30 };

/** A cell that has finer levels to give. */
export class Refinable {
  readonly cell: Cell;
  readonly model: Model;
  readonly parts: readonly Part[];
  /** No error of the standard level is greater. */
  readonly roughness: number;
  /** The same, of what has been built. */
  error: number;
  pages: number[] = [];
  /** The allowed error where it now is. */
  allowed = 0;

  constructor(cell: Cell, model: Model, parts: readonly Part[], roughness: number) {
    this.cell = cell;
    this.model = model;
    this.parts = parts;
    this.roughness = this.error = roughness;
  }

  /** Back to the standard level. */
  drop(): void {
    this.model.pool.release(this.pages);
    this.pages = [];
    this.cell.triangles = this.cell.standard;
    this.error = this.roughness;
  }
}

/** Builds the fine levels around the eye, whichever way it looks, and drops them behind it. */
export class Refiner {
  private readonly groups: { cluster: Cluster; members: Refinable[]; roughness: number }[] = [];
  /** Those that have been studied, whether or not that built anything. */
  private readonly near: Refinable[] = [];
  private readonly wanted: Refinable[] = [];
  private readonly lastEye = new Vector3(Infinity, 0, 0);

  add(cluster: Cluster, members: Refinable[]): void {
    if (members.length > 0)
      this.groups.push({
        cluster,
        members,
        roughness: members.reduce((most, each) => Math.max(most, each.roughness), 0),
      });
  }

  update(view: Viewpoint): void {
    const { groups, near, wanted } = this;
    const { eye, tolerance } = view;
    if (!view.perspective) return;
    for (let i = near.length - 1; i >= 0; i--) {
      const each = near[i];
      each.allowed = each.cell.bounds.distanceToPoint(eye) * tolerance;
      if (each.roughness >= each.allowed * DROPPED_UNDER) continue;
      each.drop();
      near[i] = near[near.length - 1];
      near.pop();
    }
    let count = 0;
    for (let i = 0; i < groups.length; i++) {
      const { cluster, members, roughness } = groups[i];
      if (roughness <= cluster.bounds.distanceToPoint(eye) * tolerance * AHEAD) continue;
      for (let k = 0; k < members.length; k++) {
        const each = members[k];
        each.allowed = each.cell.bounds.distanceToPoint(eye) * tolerance;
        if (each.error > each.allowed * AHEAD) wanted[count++] = each;
      }
    }
    const pace = PACE.least + PACE.perMetre * eye.distanceTo(this.lastEye);
    this.lastEye.copy(eye);
    for (let built = 0; built < pace && count > 0; built++) {
      let nearest = 0;
      for (let i = 1; i < count; i++) if (wanted[i].allowed < wanted[nearest].allowed) nearest = i;
      this.build(wanted[nearest]);
      wanted[nearest] = wanted[--count];
    }
  }

  private build(each: Refinable): void {
    const allowed = each.allowed * AHEAD * FORESIGHT;
    if (!this.near.includes(each)) this.near.push(each);
    let result = each.model.refine(each.parts, allowed);
    while (result.exhausted && this.makeRoomFor(each)) result = each.model.refine(each.parts, allowed);
    const { refined, omitted, exhausted } = result;
    // With no room, it tries again once the eye is nearer.
    each.error = exhausted ? allowed : omitted;
    if (!refined) return;
    each.model.pool.release(each.pages);
    each.pages = refined.pages;
    each.cell.triangles = refined.triangles;
  }

  /** Takes back the pages of the furthest cell of the same mesh, if it is further than this one. */
  private makeRoomFor({ model, allowed }: Refinable): boolean {
    const rivals = this.near.filter((each) => each.model === model && each.pages.length > 0 && each.allowed > allowed);
    const furthest = rivals.sort((a, b) => b.allowed - a.allowed)[0];
    if (!furthest) return false;
    furthest.drop();
    furthest.error = furthest.allowed * AHEAD * FORESIGHT;
    return true;
  }
}
