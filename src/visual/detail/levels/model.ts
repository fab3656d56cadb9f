import type { BufferAttribute, BufferGeometry, TypedArray } from 'three';
import { hash } from '../../../core/random.ts';
import type { Plate } from '../../geometry/shape.ts';
import { unpackGlow, unpackTrait } from '../../materials/packing.ts';
import type { Family } from '../../materials/surfaces.ts';
import { bevelBox, GREATEST_BEVEL_ERROR } from './bevel.ts';
import { addCoarser } from './coarsen.ts';
import { FINE_ERROR } from './curve.ts';
import { distanceBetween, Lattice } from './lattice.ts';
import type { Part } from './parts.ts';
import { type Refinement, roundGrid, roundPlate } from './refine.ts';
import { levelFor } from './scale.ts';
import { areaOf, TriangleList, type Triangles } from './triangles.ts';
import type { VertexPool } from './vertex-pool.ts';

/** What shows of a closed surface, against a flat one seen face on. */
const SEEN_SHARE = 0.35;
/** What shines is seen from further away than its size would say. */
const GLOW_WEIGHT = 9;
/** The last of a swarm, such as the leaves of a tree, stays until it covers this share of the allowed error squared. */
const LAST_OF_A_SWARM = 0.1;
/** No curve that is not a circle is further than this from its points. */
const USUAL_ERROR = 0.045;
/** The two fine levels. Cutting each edge in two leaves a quarter of the error. */
const CUTS = { half: 2, whole: 6 };
/** The most that the wind moves a vertex, over its sway. */
const GUST = 1.7;

/** A cell's triangles, with fine ones among them. */
export interface Refined {
  triangles: Triangles;
  pages: number[];
}

const mayCurve = ({ corners, bows }: Plate): boolean => corners > 4 || bows !== undefined;

const list = new TriangleList();

/** One merged geometry, which can give any of its parts at every level. */
export class Model {
  readonly points: TypedArray;
  /** Of the standard level, as it was merged. */
  readonly index: TypedArray;
  readonly pool: VertexPool;
  private readonly family: Family;
  private readonly attributes: BufferGeometry['attributes'];

  /** Geometries that share their attributes share one `pool`. */
  constructor(geometry: BufferGeometry, family: Family, pool: VertexPool) {
    this.attributes = geometry.attributes;
    this.points = geometry.attributes.position.array;
    this.index = (geometry.index as BufferAttribute).array;
    this.family = family;
    this.pool = pool;
  }

  /** The standard level and the coarser ones. */
  standard(parts: readonly Part[]): Triangles {
    for (const part of parts) this.addFrom(part, 0);
    return list.take(this.points);
  }

  /**
   * Builds the fine levels that would show where `allowed` is the allowed error. `omitted` is the greatest error
   * still left. There is no `refined` if nothing would show, or if the pool is `exhausted`. The levels come
   * in as if their errors were `leniency` times smaller.
   */
  refine(
    parts: readonly Part[],
    allowed: number,
    leniency: number,
  ): { refined?: Refined; omitted: number; exhausted: boolean } {
    const { pool } = this;
    let omitted = 0;
    const shows = (error: number): boolean => {
      if (error > FINE_ERROR && error <= allowed) omitted = Math.max(omitted, error);
      return error > FINE_ERROR && error > allowed;
    };
    const levels = parts.map((part) => {
      const refinement = part.form.kind !== 'box' || shows(GREATEST_BEVEL_ERROR) ? this.refinementOf(part) : undefined;
      if (!refinement || !shows(refinement.error)) return 0;
      const left = part.form.kind === 'box' ? 0 : refinement.error / CUTS.half ** 2;
      const [finest, fine] = [shows(left) ? levelFor(left / leniency) : 0, levelFor(refinement.error / leniency)];
      if (finest > 0) refinement.add(list.between(0, finest), pool, CUTS.whole);
      refinement.add(list.between(finest, fine), pool, CUTS.half);
      return fine;
    });
    const { exhausted } = pool;
    const pages = pool.take();
    if (exhausted || pages.length === 0) {
      pool.release(pages);
      list.clear();
      return { omitted, exhausted };
    }
    for (const [i, part] of parts.entries()) this.addFrom(part, levels[i]);
    return { refined: { triangles: list.take(this.points), pages }, omitted, exhausted };
  }

  /** An error that none of these parts passes, found without studying their curves. */
  roughnessOf(parts: readonly Part[]): number {
    let roughness = 0;
    for (const part of this.family === 'ground' ? [] : parts) {
      const { form } = part;
      if (form.kind === 'box') roughness = Math.max(roughness, GREATEST_BEVEL_ERROR);
      if (form.kind === 'grid' || (form.kind === 'plate' && mayCurve(form)))
        roughness = Math.max(roughness, USUAL_ERROR);
      if (form.kind !== 'grid' || !form.round || (!form.split && form.round === 'around')) continue;
      const sagitta = Math.tan(Math.PI / form.columns / 2) / 2;
      for (const row of new Lattice(this.points, part, form).rows)
        roughness = Math.max(roughness, distanceBetween(this.points, row, row + 1) * sagitta);
    }
    return roughness;
  }

  /** How far a wind of 1 moves these triangles. */
  swayOf({ corners }: Triangles): number {
    const { array } = this.attributes.trait;
    return this.family === 'sheet'
      ? GUST * unpackTrait(corners.reduce((most, i) => Math.max(most, Math.abs(array[i * 4])), 0))
      : 0;
  }

  private refinementOf(part: Part): Refinement | undefined {
    const { points, index, family } = this;
    const { form } = part;
    if (form.kind === 'grid') return roundGrid(points, part);
    if (form.kind === 'plate' && mayCurve(form)) return roundPlate(points, index, part);
    return form.kind === 'box' && family === 'solid' ? bevelBox(points, part) : undefined;
  }

  /** Adds a part as it was drawn, from the level `least`, and then coarser until it is too small to see. */
  private addFrom(part: Part, least: number): void {
    const { form, start, end } = part;
    if (form.kind === 'box') {
      for (let face = start; face < end; face += 6)
        list
          .between(least, this.vanishingOf(part, areaOf(this.points, this.index, face, face + 6)))
          .addRun(this.index, face, face + 6);
      return;
    }
    const gone = this.vanishingOf(part, part.area);
    const coarser = form.kind === 'grid' ? addCoarser(list, this.points, part, least, gone) : gone;
    list.between(least, coarser).addRun(this.index, start, end);
  }

  /** The level at which so much of a part covers less than the allowed error squared. Parts of one size go one by one. */
  private vanishingOf({ form, first }: Part, surface: number): number {
    const { points } = this;
    let area = form.kind === 'grid' && form.round ? surface * SEEN_SHARE : surface;
    const finish = this.attributes.finish?.array;
    if (!finish || Math.abs(unpackGlow(finish[first * 4 + 3])) > 1) area *= GLOW_WEIGHT;
    const lot = hash(points[first * 3] * 1000, points[first * 3 + 1] * 1000, points[first * 3 + 2] * 1000);
    return levelFor(Math.sqrt(area / Math.max(lot, LAST_OF_A_SWARM)));
  }
}
