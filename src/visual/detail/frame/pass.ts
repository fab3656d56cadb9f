import { type Box3, type Camera, FrontSide, type Material, Vector3 } from 'three';
import { GONE } from '../levels/scale.ts';
import type { Cell, Cluster } from './cell.ts';
import type { DrawnIndex } from './drawn-index.ts';
import type { Horizon } from './horizon.ts';
import { Sieve } from './sieve.ts';
import { Viewpoint } from './viewpoint.ts';

/** A sieve holds while the eye moves by this share of its distance, and at least by so many metres. */
const SLACK = { share: 0.07, least: 0.2 };
/** Further off, what moves has too few triangles to be worth sifting at each frame. */
const MOVERS_SIFTED_WITHIN = 45;
/** Over budget, all levels rise by this much at a time. */
const STEP = 0.25;
/** They fall again only if that leaves some room, or a turn of the head would make them flutter. */
const ROOMY = 0.97;

const eye = new Vector3();

/** Chooses what one pass draws: what is in view and not hidden, by its size in the picture, within a budget. */
export class Pass {
  readonly view = new Viewpoint();
  budget = 0;
  /** False keeps what is out of view, hidden or facing away. */
  culls = true;
  /** How many levels coarser than asked the budget has made the last choice. */
  coarseness = 0;
  triangles = 0;
  private readonly number: number;
  private readonly refined: boolean;
  private readonly cells: Cell[] = [];
  private readonly sieves: Sieve[] = [];
  private seen = 0;
  private epoch = 0;
  private readonly asked = { tolerance: 0, density: 0 };

  /** `number` says which of each cell's sieves and of each mesh's stretches are its own. */
  constructor(number: number, refined: boolean) {
    this.number = number;
    this.refined = refined;
  }

  /** Aim `view` first. */
  choose(camera: Camera, clusters: readonly Cluster[], meshes: readonly DrawnIndex[], horizon: Horizon): void {
    const { view, asked, number } = this;
    if (asked.tolerance !== view.tolerance || asked.density !== view.haze.density) this.epoch++;
    asked.tolerance = view.tolerance;
    asked.density = view.haze.density;
    horizon.draw(view);

    this.seen = 0;
    for (let i = 0; i < clusters.length; i++) {
      const { cells, bounds } = clusters[i];
      if (!this.sees(bounds, horizon)) continue;
      for (let k = 0; k < cells.length; k++) {
        const cell = cells[k];
        if (this.draws(cell.drawn, camera) && (cells.length === 1 || this.sees(cell.bounds, horizon))) this.admit(cell);
      }
    }
    this.fitBudget();

    for (let i = 0; i < meshes.length; i++) meshes[i].stretches[number].begin();
    for (let i = 0; i < this.seen; i++) {
      const sieve = this.sieves[i];
      const level = this.levelOf(sieve);
      if (sieve.level !== level) sieve.sift(level);
      if (sieve.length > 0) this.cells[i].drawn.stretches[number].add(sieve);
    }
    for (let i = 0; i < meshes.length; i++) meshes[i].stretches[number].finish();
  }

  protected draws({ mesh }: DrawnIndex, camera: Camera): boolean {
    return mesh.layers.test(camera.layers);
  }

  protected showsBacks({ mesh, placedByShader }: DrawnIndex): boolean {
    return placedByShader || (mesh.material as Material).side !== FrontSide;
  }

  private sees(bounds: Box3, horizon: Horizon): boolean {
    return !this.culls || (this.view.frustum.intersectsBox(bounds) && !horizon.hides(bounds));
  }

  private levelOf({ rank }: Sieve): number {
    return Math.min(rank + this.coarseness, GONE) | 0;
  }

  /** Counts a cell among those seen, and sifts it again if its sieve no longer holds. */
  private admit(cell: Cell): void {
    const { view } = this;
    cell.sieves[this.number] ??= new Sieve();
    const sieve = cell.sieves[this.number] as Sieve;
    this.cells[this.seen] = cell;
    this.sieves[this.seen++] = sieve;

    const triangles = this.refined ? cell.triangles : cell.standard;
    const follows = cell.carrier && view.perspective && cell.bounds.distanceToPoint(view.eye) < MOVERS_SIFTED_WITHIN;
    const twoSided = !this.culls || !view.perspective || (cell.carrier && !follows) || this.showsBacks(cell.drawn);
    if (follows) cell.carrier?.findEye(view, eye);
    else if (cell.carrier) eye.subVectors(view.eye, cell.bounds.min);
    else eye.copy(view.eye);
    const moved = view.perspective && eye.distanceToSquared(sieve.eye) > sieve.slack * sieve.slack;
    if (!moved && sieve.epoch === this.epoch && sieve.triangles === triangles && sieve.twoSided === twoSided) return;

    sieve.load(triangles);
    sieve.eye.copy(eye);
    sieve.slack = Math.max(cell.bounds.distanceToPoint(view.eye) * SLACK.share, SLACK.least);
    sieve.twoSided = twoSided;
    sieve.rank = view.rankAt(cell.bounds);
    sieve.epoch = this.epoch;
    sieve.sift(this.levelOf(sieve));
  }

  private count(): number {
    let triangles = 0;
    for (let i = 0; i < this.seen; i++) triangles += this.sieves[i].counts[this.levelOf(this.sieves[i])];
    return triangles;
  }

  /** Starts from the last frame's coarseness, which is nearly always this one's. */
  private fitBudget(): void {
    let triangles = this.count();
    while (this.coarseness > 0 && triangles <= this.budget) {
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
}

/** A shadow is cast by both sides of a face. */
export class ShadowPass extends Pass {
  protected override draws({ casts }: DrawnIndex): boolean {
    return casts;
  }

  protected override showsBacks(): boolean {
    return true;
  }
}
