import { Box3, type BufferAttribute, type BufferGeometry, type Frustum, type Mesh } from 'three';
import { clamp } from '../../core/math.ts';
import type { Steps } from '../../core/steps.ts';
import { GRADES, gradeOf, gradeTriangles } from './grades.ts';
import { PartialIndex } from './partial-index.ts';

/** The street is cut along z into blocks this long. */
export const BLOCK = 4;
const BLOCK_SECTION = { halfWidth: 12, height: 24 };
/** A block out of view only casts shadows into it, so it counts as this much further away. */
const UNSEEN = { times: 4, plus: 12 };
/** The least area that is drawn, over its distance squared. It starts well under a pixel. Each step up is a quarter of a grade. */
const COARSENESS = { start: 2e-7, step: 2 ** (1 / 8) };

interface Sorted {
  index: PartialIndex;
  /** Where each grade of each block starts among the triangles. A block's coarsest come first. */
  starts: Uint32Array;
}

/** For the grade `GRADES`, which holds nothing, this is the slot before the block's first. */
const slotOf = (block: number, grade: number): number => block * GRADES + GRADES - 1 - grade;

/**
 * Draws merged meshes within a count of triangles, by leaving out those that would look smallest. A house far away
 * keeps its walls, roof and panes, and loses its bars and mouldings. No coarser model is built, and no call is added.
 */
export class ThinnedScenery {
  private readonly sorted: Sorted[] = [];
  /** The finest grade that each block draws. */
  private readonly grades: Int32Array;
  private readonly distances: Float32Array;
  private readonly box = new Box3();
  /** Where the first block starts, in the meshes' own frame. What lies further out belongs to the nearest block. */
  private readonly start: number;

  constructor(from: number, to: number) {
    this.start = from;
    this.grades = new Int32Array(Math.ceil((to - from) / BLOCK));
    this.distances = new Float32Array(this.grades.length);
  }

  /** Reorders a mesh's triangles by block, then by grade. */
  *add({ geometry }: Mesh): Steps<void> {
    const grades = yield* gradeTriangles(geometry);
    const corners = (geometry.index as BufferAttribute).array;
    const unsorted = corners.slice();
    const slots = Uint32Array.from(grades, (grade, i) => slotOf(this.blockOf(geometry, i), grade));
    const starts = new Uint32Array(this.grades.length * GRADES + 1);
    for (const slot of slots) starts[slot + 1]++;
    for (let slot = 1; slot < starts.length; slot++) starts[slot] += starts[slot - 1];
    const next = starts.slice();
    for (let i = 0; i < slots.length; i++) {
      const place = next[slots[i]]++;
      for (let corner = 0; corner < 3; corner++) corners[3 * place + corner] = unsorted[3 * i + corner];
    }
    this.sorted.push({ index: new PartialIndex(geometry), starts });
    yield;
  }

  private blockOf({ index, attributes: { position } }: BufferGeometry, triangle: number): number {
    const z = position.getZ((index as BufferAttribute).getX(3 * triangle));
    return clamp(Math.floor((z - this.start) / BLOCK), 0, this.grades.length - 1);
  }

  /** Chooses what to draw for an eye at `z`. The frustum is in the meshes' own frame too. */
  focus(z: number, frustum: Frustum, allowance: number): void {
    const { distances, box } = this;
    for (let block = 0; block < distances.length; block++) {
      const near = this.start + block * BLOCK;
      const distance = Math.max(Math.abs(near + BLOCK / 2 - z) - BLOCK, 1);
      box.min.set(-BLOCK_SECTION.halfWidth, 0, near);
      box.max.set(BLOCK_SECTION.halfWidth, BLOCK_SECTION.height, near + BLOCK);
      distances[block] = frustum.intersectsBox(box) ? distance : distance * UNSEEN.times + UNSEEN.plus;
    }
    let coarseness = COARSENESS.start;
    while (this.countAt(coarseness) > allowance) coarseness *= COARSENESS.step;
    this.show((block) => this.gradeAt(block, coarseness));
  }

  showAll(): void {
    this.show(() => 0);
  }

  /** The coarsest grade is the ground and the hills, which stay unless the eye's own block must go too. */
  private gradeAt(block: number, coarseness: number): number {
    const coarsest = gradeOf(coarseness) >= GRADES ? GRADES : GRADES - 1;
    return clamp(gradeOf(coarseness * this.distances[block] ** 2), 0, coarsest);
  }

  private countAt(coarseness: number): number {
    let triangles = 0;
    for (let block = 0; block < this.grades.length; block++) {
      const end = slotOf(block, this.gradeAt(block, coarseness)) + 1;
      for (const { starts } of this.sorted) triangles += starts[end] - starts[block * GRADES];
    }
    return triangles;
  }

  private show(gradeFor: (block: number) => number): void {
    const { grades } = this;
    if (grades.every((grade, block) => grade === gradeFor(block))) return;
    for (let block = 0; block < grades.length; block++) grades[block] = gradeFor(block);
    for (const { index, starts } of this.sorted) {
      for (const [block, grade] of grades.entries())
        index.add(starts[block * GRADES], starts[slotOf(block, grade) + 1]);
      index.commit();
    }
  }
}
