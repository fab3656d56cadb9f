import {
  Box3,
  type BufferAttribute,
  DataTexture,
  FloatType,
  type Material,
  Matrix4,
  RGBAFormat,
  Skeleton,
  SkinnedMesh,
  Sphere,
  Vector3,
} from 'three';
import { Boxes } from '../../detail/frame/boxes.ts';
import type { Viewpoint } from '../../detail/frame/viewpoint.ts';
import { ReflectedCamera } from '../../detail/reflected-camera.ts';
import { upload } from '../../detail/uploads.ts';
import type { Figure } from '../figure.ts';
import { Pool } from './pool.ts';
import { LEVELS, type Shape } from './shape.ts';

/** The least height on screen, in allowed errors, that earns each level. Under the last, a figure is not drawn. */
const HEIGHTS = [300, 125, 52, 10];
/** A figure keeps a level until it is this much smaller than what earned it. */
const HYSTERESIS = 0.88;
/** What a level is taken to cost until it has been cut. */
const USUAL_TRIANGLES = [6500, 2300, 800, 350];
/** Shadows and reflections take a coarse level, of those in view and of those this near. */
const COARSE = { level: 2, within: 16, triangles: 14_000 };
const ROOM = { vertices: 72_000, triangles: 40_000 + COARSE.triangles };
const NOT_DRAWN = LEVELS;

interface Entry {
  figure: Figure;
  firstBone: number;
  shapes: Shape[];
  /** In the main pass, and in the others. */
  level: number;
  coarse: number;
  /** On screen, or 0 out of view. */
  height: number;
  distance: number;
}

const centre = new Vector3();
const bounds = new Boxes([new Box3()]);

/** Draws any number of figures in one call a pass, each at the level that its size on screen and the budget allow. */
export class CrowdMesh extends SkinnedMesh {
  /** Where the triangles of the main pass end in the index, and those of the others. */
  private readonly ends = { main: 0, coarse: 0 };
  private readonly written = { start: 0, count: 0 };
  private entries: Entry[] = [];
  private readonly pool: Pool;
  private matrices = new Float32Array(0);
  private texture = new DataTexture();
  private readonly origin: number;
  private stale = true;
  private shapesCut = 0;

  /** A view is given about `origin`, along z. */
  constructor(figures: readonly Figure[], material: Material, origin = 0) {
    const pool = new Pool(ROOM.vertices, ROOM.triangles);
    super(pool.geometry, material);
    this.pool = pool;
    this.origin = origin;
    this.bindMode = 'detached';
    this.bind(new Skeleton([]), new Matrix4());
    this.cast(figures);
    this.name = 'crowd';
    this.castShadow = this.receiveShadow = true;
    this.frustumCulled = false;
    this.boundingSphere = this.geometry.boundingSphere = new Sphere();
    this.onBeforeShadow = () => this.show(true);
    this.onAfterShadow = () => this.show(false);
    this.onBeforeRender = (_renderer, _scene, camera) => this.show(camera instanceof ReflectedCamera);
    this.onAfterRender = () => this.show(false);
  }

  /** Draws these from now on. Those that it drew before keep what was cut for them. */
  cast(figures: readonly Figure[]): void {
    const before = new Map(this.entries.map((entry) => [entry.figure, entry]));
    let bones = 0;
    this.entries = figures.map((figure) => {
      const fresh = { figure, shapes: [], level: NOT_DRAWN, coarse: NOT_DRAWN, height: 0, distance: 0 };
      const entry = { ...fresh, ...before.get(figure), firstBone: bones };
      if (entry.firstBone !== before.get(figure)?.firstBone) this.pool.forget(entry.shapes);
      bones += figure.boneCount;
      return entry;
    });
    this.stale = true;
    if (bones * 16 <= this.matrices.length) return;
    // The figures write their matrices straight into the texture of a skeleton that has no objects for bones.
    const side = Math.max(Math.ceil(Math.sqrt(bones) / 2) * 4, 4);
    this.texture.dispose();
    this.matrices = new Float32Array(side * side * 4);
    this.texture = new DataTexture(this.matrices, side, side, RGBAFormat, FloatType);
    Object.assign(this.skeleton, { boneTexture: this.texture, boneMatrices: this.matrices });
  }

  /** What is drawn changes with the camera, so a ray meets nobody. */
  override raycast(): void {}

  override applyBoneTransform<Target extends { x: number; y: number; z: number }>(
    vertex: number,
    target: Target,
  ): Target {
    const bone = new Matrix4().fromArray(this.matrices, this.geometry.attributes.skinIndex.getX(vertex) * 16);
    return Object.assign(target, centre.copy(target).applyMatrix4(bone));
  }

  /**
   * Poses those who are seen, and returns the triangles of the main pass. Only so many `cuts` are made now. With no
   * limit, the choice owes nothing to the last.
   */
  choose(view: Viewpoint, budget: number, cuts: number): number {
    const { entries, shapesCut: known } = this;
    this.stale ||= cuts === Infinity;
    for (let i = 0; i < entries.length; i++) {
      if (cuts === Infinity) entries[i].level = NOT_DRAWN;
      this.measure(entries[i], view);
    }
    // All come down together, so that the nearest stays the finest.
    let lens = 1;
    while (this.costAt(lens) > Math.min(budget, ROOM.triangles - COARSE.triangles)) lens *= 0.85;
    let [left, spent] = [cuts, 0];
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i];
      let level = this.levelOf(entry, lens);
      // The last level is quick to cut, and stands in until there is time for another.
      while (level < LEVELS - 1 && !entry.shapes[level] && left-- <= 0) level++;
      const wanted = level < NOT_DRAWN || entry.distance < COARSE.within;
      let coarse = wanted ? Math.min(Math.max(level, COARSE.level - 1) + 1, LEVELS - 1) : NOT_DRAWN;
      if (wanted && !entry.shapes[coarse] && left-- <= 0) coarse = LEVELS - 1;
      spent += this.cut(entry, coarse);
      if (spent > COARSE.triangles) coarse = NOT_DRAWN;
      this.cut(entry, level);
      this.stale ||= level !== entry.level || coarse !== entry.coarse;
      entry.level = level;
      entry.coarse = coarse;
      if (wanted) entry.figure.pose(this.matrices, entry.firstBone);
    }
    // A level may turn out cheaper or dearer than was thought.
    if (cuts === Infinity && this.shapesCut > known) return this.choose(view, budget, cuts);
    if (this.costNow() > budget) return this.choose(view, budget, 0);
    if (this.stale && !this.writeIndex()) {
      this.pool.empty();
      this.writeIndex();
    }
    this.texture.needsUpdate = true;
    this.show(false);
    return this.ends.main / 3;
  }

  override dispose(): void {
    for (const owned of [this.geometry, this.texture, this.material as Material]) owned.dispose();
  }

  private measure(entry: Entry, view: Viewpoint): void {
    const { size, actor } = entry.figure;
    centre.setFromMatrixPosition(entry.figure.locate()).y += size / 2;
    centre.z -= this.origin;
    // With room for what is carried.
    bounds.setAround(0, centre, size * 0.8);
    entry.distance = actor.indoors ? Infinity : centre.distanceTo(view.eye);
    // An animal's level is that of a person of twice its size, since it has fewer triangles to begin with.
    const height = Math.max(size, Math.min(size * 2, 1.7)) / view.tolerance / (view.perspective ? entry.distance : 1);
    entry.height = !actor.indoors && view.contains(bounds, 0) ? Math.min(height, 1e4) : 0;
  }

  private levelOf({ height, level: last }: Entry, lens: number): number {
    let level = 0;
    while (level < LEVELS && height * lens < HEIGHTS[level] * (level >= last ? HYSTERESIS : 1)) level++;
    return level;
  }

  private costAt(lens: number): number {
    let triangles = 0;
    for (let i = 0; i < this.entries.length; i++) {
      const level = this.levelOf(this.entries[i], lens);
      if (level < NOT_DRAWN)
        triangles += (this.entries[i].shapes[level]?.index.length ?? USUAL_TRIANGLES[level] * 3) / 3;
    }
    return triangles;
  }

  private costNow(): number {
    let triangles = 0;
    for (let i = 0; i < this.entries.length; i++) triangles += this.cut(this.entries[i], this.entries[i].level);
    return triangles;
  }

  /** Returns its triangles. */
  private cut({ figure, shapes }: Entry, level: number): number {
    if (level === NOT_DRAWN) return 0;
    if (!shapes[level]) this.shapesCut++;
    shapes[level] ??= figure.cut(level);
    return shapes[level].index.length / 3;
  }

  /** False if the pool is full. */
  private writeIndex(): boolean {
    const index = this.geometry.index as BufferAttribute;
    let end = 0;
    for (const pass of ['level', 'coarse'] as const) {
      this.ends.main = end;
      for (const entry of this.entries) {
        if (entry[pass] === NOT_DRAWN) continue;
        const corners = this.pool.cornersOf(entry.shapes[entry[pass]], entry.firstBone);
        if (!corners) return false;
        index.set(corners, end);
        end += corners.length;
      }
    }
    this.ends.coarse = end;
    this.written.count = Math.max(this.written.count, end);
    upload(index, this.written);
    this.stale = false;
    return true;
  }

  private show(coarse: boolean): void {
    const { ends } = this;
    this.geometry.setDrawRange(coarse ? ends.main : 0, coarse ? ends.coarse - ends.main : ends.main);
  }
}
