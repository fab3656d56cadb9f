import { Color, Euler, Group, type Material, Matrix3, Matrix4, Mesh, type Object3D, Vector3 } from 'three';
import type { Vec3 } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { SURFACES, type SurfaceName } from '../materials/surfaces.ts';
import { originOf, type VisualMaterials } from '../materials/visual-materials.ts';
import { colorOf, type Tint } from '../palette.ts';
import { type Anchors, addAnchors, noAnchors } from './anchors.ts';
import { VertexBatch } from './vertex-batch.ts';

/** A local frame. It scales, then rolls about z, pitches about x, turns about y, and moves. */
export interface Placement {
  x?: number;
  y?: number;
  z?: number;
  yaw?: number;
  pitch?: number;
  roll?: number;
  scale?: number | Vec3;
}

/** What a moving part is told each frame. */
export interface Moment {
  /** Seconds since the street began. */
  time: number;
  /** The visitor's time of day, in hours. */
  hour: number;
}

export type Motion = (joint: Object3D, moment: Moment) => void;

const euler = new Euler();
const stretch = new Vector3();

function matrixOf({ x = 0, y = 0, z = 0, yaw = 0, pitch = 0, roll = 0, scale = 1 }: Placement): Matrix4 {
  if (typeof scale === 'number') stretch.setScalar(scale);
  else stretch.set(...scale);
  return new Matrix4()
    .makeRotationFromEuler(euler.set(pitch, yaw, roll, 'YXZ'))
    .scale(stretch)
    .setPosition(x, y, z);
}

/**
 * Collects the vertices of one object through a local frame, a surface and a tint, and yields one mesh per surface.
 * The shapes that write to it are in the files beside this one.
 */
export class MeshBuilder {
  readonly mats: VisualMaterials;
  random: Random;
  /** Multiplies the tint of the next vertices: contact shade, soot, or a piece's own tone. */
  shade = 1;
  /** How far the wind moves the next vertices, in metres. On water, the speed of the flow; on a light, its pulse. */
  sway = 0;
  /** From 0 to 1: run-off under a sill or an eave. */
  grime = 0;
  /** At 1, water stands. Above 0, all of this surface in this builder is ground, which casts no shadow. */
  wetness = 0;
  /** Replaces the three above and the weathering. A window gives its size, seed and room here. */
  trait: readonly [number, number, number, number] | undefined;

  private readonly origin: Random;
  private readonly group = new Group();
  private readonly anchors = noAnchors();
  private readonly batches = new Map<Material, VertexBatch>();
  private readonly tint = new Color();
  /** Worked out only when a vertex needs it: many frames hold nothing but other frames. */
  private readonly normalFrame = new Matrix3();
  private framed: Matrix4 | undefined;
  private frame = new Matrix4();
  private mirrored = false;
  private batch = new VertexBatch();
  private weathering = 0;

  constructor(mats: VisualMaterials, random: Random) {
    this.mats = mats;
    this.random = this.origin = random;
  }

  /** Starts the random stream of a named piece, so that a change to one piece reshuffles no other. */
  reseed(name: string): this {
    this.random = this.origin.fork(name);
    return this;
  }

  /** Chooses what the next shapes are made of. */
  paint(surface: SurfaceName, color: Tint = SURFACES[surface].color, shade = 1): this {
    const material = this.mats[surface]();
    this.paintWith(material);
    // The material multiplies by its own colour, so the vertex carries the ratio.
    const { r, g, b } = colorOf(color);
    this.tint.setRGB(r / material.color.r, g / material.color.g, b / material.color.b);
    this.shade = shade;
    return this;
  }

  /** Makes the next shapes of any material, in its own colour. */
  paintWith(material: Material): this {
    this.batch = this.batches.get(material) ?? new VertexBatch();
    this.batches.set(material, this.batch);
    this.tint.setRGB(1, 1, 1);
    const surface = originOf(material)?.surface;
    // Sheets take no weathering, so their translucency rides in its place.
    this.weathering = surface?.translucent ? 1 : (surface?.weathering ?? 0);
    this.shade = 1;
    this.sway = this.grime = this.wetness = 0;
    this.trait = undefined;
    return this;
  }

  /** Draws in a frame placed within the current one. */
  at<Result>(placement: Placement | Matrix4, draw: () => Result): Result {
    const outer = this.frame;
    this.frame = (placement instanceof Matrix4 ? placement.clone() : matrixOf(placement)).premultiply(outer);
    const result = draw();
    this.frame = outer;
    return result;
  }

  private settleFrame(): void {
    this.framed = this.frame;
    this.normalFrame.getNormalMatrix(this.frame);
    this.mirrored = this.frame.determinant() < 0;
  }

  vertex(point: Vec3, normal: Vec3, u: number, v: number): number {
    if (this.framed !== this.frame) this.settleFrame();
    const at = this.batch.extend();
    const out = this.batch.floats;
    const m = this.frame.elements;
    const n = this.normalFrame.elements;
    const { 0: x, 1: y, 2: z } = point;
    out[at] = m[0] * x + m[4] * y + m[8] * z + m[12];
    out[at + 1] = m[1] * x + m[5] * y + m[9] * z + m[13];
    out[at + 2] = m[2] * x + m[6] * y + m[10] * z + m[14];
    const nx = n[0] * normal[0] + n[3] * normal[1] + n[6] * normal[2];
    const ny = n[1] * normal[0] + n[4] * normal[1] + n[7] * normal[2];
    const nz = n[2] * normal[0] + n[5] * normal[1] + n[8] * normal[2];
    const toUnit = 1 / Math.sqrt(nx * nx + ny * ny + nz * nz);
    out[at + 3] = nx * toUnit;
    out[at + 4] = ny * toUnit;
    out[at + 5] = nz * toUnit;
    out[at + 6] = u;
    out[at + 7] = v;
    out[at + 8] = this.tint.r * this.shade;
    out[at + 9] = this.tint.g * this.shade;
    out[at + 10] = this.tint.b * this.shade;
    out[at + 11] = this.sway;
    out[at + 12] = this.grime;
    out[at + 13] = this.wetness;
    out[at + 14] = this.weathering;
    if (this.wetness > 0) this.batch.ground = true;
    if (this.trait) out.set(this.trait, at + 11);
    return this.batch.count - 1;
  }

  /** Counter-clockwise from outside, even in a mirrored frame. */
  triangle(a: number, b: number, c: number): void {
    if (this.mirrored) this.batch.indices.push(a, c, b);
    else this.batch.indices.push(a, b, c);
  }

  quad(a: number, b: number, c: number, d: number): void {
    this.triangle(a, b, c);
    this.triangle(a, c, d);
  }

  /** Declares colliders, lamps or emitters in the current frame. */
  declare(anchors: Partial<Anchors>): void {
    addAnchors(this.anchors, anchors, this.frame);
  }

  /** Hangs an object in the current frame. */
  attach<T extends Object3D>(object: T): T {
    const holder = new Group();
    holder.applyMatrix4(this.frame);
    this.group.add(holder.add(object));
    return object;
  }

  /** Draws a part that merging leaves alone, and that `motion` may turn about the placement's origin. */
  part(placement: Placement, draw: (part: MeshBuilder) => void, motion?: Motion): Group {
    const builder = new MeshBuilder(this.mats, this.random);
    draw(builder);
    const joint = builder.build();
    Object.assign(joint.userData, { keep: true, motion });
    return this.at(placement, () => this.attach(joint));
  }

  build(): Group {
    for (const [material, batch] of this.batches) {
      if (batch.indices.length === 0) continue;
      const mesh = new Mesh(batch.toGeometry(), material);
      mesh.name = material.name;
      mesh.receiveShadow = true;
      mesh.castShadow = !material.transparent && !batch.ground;
      this.group.add(mesh);
    }
    this.group.userData.anchors = this.anchors;
    return this.group;
  }
}
