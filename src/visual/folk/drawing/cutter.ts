import { Vector3 } from 'three';
import { divide, lerp, mix, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { Frame, type Placement } from '../../geometry/frame.ts';
import { linearOf, type Tint } from '../../palette.ts';
import { MARGIN, SWATCHES, type Swatch } from '../swatches.ts';
import { distances, type Grid, neededRows, normalAt, type Stitch, swell } from './grid.ts';
import { type Attribute, emptyShape, LAYOUT } from './shape.ts';

/** Roughness, metalness and glow. */
const FINISHES = {
  cloth: [0.92, 0, 0],
  silk: [0.5, 0.12, 0],
  leather: [0.52, 0, 0],
  skin: [0.6, 0, 0],
  hair: [0.66, 0, 0],
  wet: [0.16, 0, 0],
  metal: [0.38, 0.85, 0],
  glow: [0.6, 0, 1],
} satisfies Record<string, Vec3>;
export type Finish = keyof typeof FINISHES;

/** At each level: the share of columns that is kept, and the error in metres for which a row is. */
const COLUMNS = [1, 0.6, 0.34, 0.2];
const TOLERANCE = [0.0007, 0.004, 0.014, 0.045];
/** A swatch covers so many metres, unless it has an edge to cut: then it is stretched down the whole piece. */
const SWATCH_SIZE = 0.55;
/** What is worn has lost a share of its dye and taken some dust, so that even black shows its folds. */
const [WEAR, DUST] = [0.14, 0.09];
const EDGED: readonly Swatch[] = ['hair', 'curls', 'lace', 'eye', 'wicker'];

/** The bones of the left limbs, which those of the right follow in the same order. */
export interface Limbs {
  first: number;
  count: number;
}

const [place, facing] = [new Vector3(), new Vector3()];
/** Up to 1 and down again, so that a swatch meets itself with no seam. */
const zigzag = (value: number): number => 1 - Math.abs((value % 2) - 1);

/** Cuts one level of a figure out of sheets. Each is described once, and thinned here. */
export class Cutter {
  readonly shape = emptyShape();
  readonly level: number;
  /** What a layer needs over the one beneath, which at a far level strays from its curve. */
  readonly clearance: number;
  private readonly limbs: Limbs;
  private frame = new Frame();
  private bone = 0;
  private swatch: Swatch = 'plain';
  private color: Vec3 = [1, 1, 1];
  private finish: Vec3 = FINISHES.cloth;

  constructor(level: number, limbs: Limbs) {
    this.level = level;
    this.limbs = limbs;
    this.clearance = 0.003 + TOLERANCE[level] * 0.7;
  }

  paint(swatch: Swatch, color: Tint, finish: Finish = 'cloth', shade = 1): this {
    this.swatch = swatch;
    const dye = linearOf(color, shade);
    const grey = dye[0] * 0.3 + dye[1] * 0.6 + dye[2] * 0.1;
    this.color = mix(
      dye,
      [grey + DUST, grey + DUST, grey + DUST],
      finish === 'cloth' || finish === 'silk' || finish === 'leather' ? WEAR : 0,
    );
    this.finish = FINISHES[finish];
    return this;
  }

  /** Cuts something stiff, which one bone carries, in a frame of its own. */
  on(bone: number, placement: Placement, cut: () => void): void {
    const [frame, outer] = [this.frame, this.bone];
    this.frame = frame.enter(placement);
    this.bone = bone;
    cut();
    [this.frame, this.bone] = [frame, outer];
  }

  at(placement: Placement, cut: () => void): void {
    this.on(this.bone, placement, cut);
  }

  /** Cuts for the left, and mirrors it for the right. Without `both`, only the right is kept. */
  mirrored(cut: () => void, both = true): void {
    const { shape, limbs } = this;
    const [first, start] = [shape.bone.length, shape.index.length];
    cut();
    const copies = both ? shape.bone.length - first : 0;
    if (both) {
      for (const name of Object.keys(LAYOUT) as Attribute[])
        shape[name].push(...shape[name].slice(first * LAYOUT[name]));
      shape.index.push(...shape.index.slice(start).map((vertex) => vertex + copies));
    }
    for (let vertex = first + copies; vertex < shape.bone.length; vertex++) {
      shape.position[vertex * 3] *= -1;
      shape.normal[vertex * 3] *= -1;
      if (shape.bone[vertex] >= limbs.first) shape.bone[vertex] += limbs.count;
    }
    shape.index.push(...shape.index.splice(both ? (start + shape.index.length) / 2 : start).reverse());
  }

  vertex([x, y, z, bone = this.bone, shade = 1]: Stitch, normal: Vector3, u: number, v: number): number {
    const { shape, frame, color } = this;
    const [left, top, width, height] = SWATCHES[this.swatch];
    if (!frame.settled) frame.settle();
    place.set(x, y, z).applyMatrix4(frame.matrix);
    facing.copy(normal).applyNormalMatrix(frame.normalMatrix);
    shape.position.push(place.x, place.y, place.z);
    shape.normal.push(facing.x, facing.y, facing.z);
    shape.color.push(color[0] * shade, color[1] * shade, color[2] * shade);
    shape.uv.push(left + width * lerp(MARGIN, 1 - MARGIN, u), top + height * lerp(MARGIN, 1 - MARGIN, v));
    shape.finish.push(...this.finish);
    return shape.bone.push(bone) - 1;
  }

  /** A surface through `at`, for u from 0 to 1 and each of `rows`. A closed one goes right round. */
  sheet<Row>(columns: number, rows: readonly Row[], at: (u: number, row: Row) => Stitch, closed = false): void {
    const count = Math.max(Math.round(columns * COLUMNS[this.level]), closed ? 3 : 1);
    const us = divide(count, 0, 1).slice(0, closed ? -1 : undefined);
    const whole: Grid = rows.map((row) => us.map((u) => at(u, row)));
    const kept = [...neededRows(whole, TOLERANCE[this.level]), rows.length - 1];
    const grid = kept.map((j) => whole[j]);
    if (closed) for (const ring of grid) swell(ring);

    const down = distances(whole.map((row) => row[row.length >> 1]));
    const [length, width] = [down.at(-1) || 1, distances(whole[whole.length >> 1]).at(-1) || 1];
    const tall = EDGED.includes(this.swatch) ? length : Math.max(length, SWATCH_SIZE);
    const repeats = 2 * Math.max(Math.round(width / SWATCH_SIZE / 2), 1);
    const wide = Math.min(width / repeats / SWATCH_SIZE, 1);
    const first = this.shape.bone.length;
    for (const [j, row] of grid.entries())
      for (const [i, point] of row.entries())
        this.vertex(point, normalAt(grid, i, j, closed), zigzag(us[i] * repeats) * wide, down[kept[j]] / tall);

    for (let j = 0; j < grid.length - 1; j++) {
      for (let i = 0; i < count; i++) {
        const [a, b] = [i, (i + 1) % us.length].map((column) => first + j * us.length + column);
        this.triangle(a, a + us.length, b);
        this.triangle(b, a + us.length, b + us.length);
      }
    }
  }

  /** A closed sheet, by the angle from the front round by the left. */
  tube<Row>(sides: number, rows: readonly Row[], at: (turn: number, row: Row) => Stitch): void {
    this.sheet(sides, rows, (u, row) => at(u * TURN, row), true);
  }

  /** A profile of [radius, y], from the top down, turned about y. */
  turned(sides: number, profile: readonly Vec2[], warp = (point: Stitch, _turn: number): Stitch => point): void {
    this.tube(sides, profile, (turn, [radius, y]) => warp([Math.sin(turn) * radius, y, Math.cos(turn) * radius], turn));
  }

  lump([x, y, z]: Vec3, scale: Vec3, sides = 8): void {
    const profile = divide(Math.ceil(sides * 0.6), 0, Math.PI).map((angle): Vec2 => [Math.sin(angle), Math.cos(angle)]);
    this.turned(sides, profile, (point) => [x + point[0] * scale[0], y + point[1] * scale[1], z + point[2] * scale[2]]);
  }

  /** A round section along a path. */
  cord(path: readonly Stitch[], radius: number | readonly number[], sides = 5): void {
    const points = path.map(([x, y, z]) => new Vector3(x, y, z));
    const side = new Vector3(1, 0.02, 0.3);
    const rings = points.map((point, j) => {
      const along = (points[j + 1] ?? point)
        .clone()
        .sub(points[j - 1] ?? point)
        .normalize();
      side.projectOnPlane(along).setLength((typeof radius === 'number' ? radius : radius[j]) || 1e-7);
      return { point, along, side: side.clone(), stitch: path[j] };
    });
    this.tube(sides, rings, (turn, { point, along, side: out, stitch }) => {
      const { x, y, z } = out.clone().applyAxisAngle(along, -turn).add(point);
      return [x, y, z, stitch[3], stitch[4]];
    });
  }

  /** Leaves out the slivers at a point. */
  private triangle(a: number, b: number, c: number): void {
    const { position, index } = this.shape;
    const apart = (from: number, to: number): boolean =>
      place.fromArray(position, from * 3).distanceToSquared(facing.fromArray(position, to * 3)) > 1e-10;
    if (apart(a, b) && apart(b, c) && apart(c, a)) index.push(a, b, c);
  }
}
