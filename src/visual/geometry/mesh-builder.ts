import { Color, Group, type Material, type Matrix4, Mesh, type MeshStandardMaterial, type Object3D } from 'three';
import type { Vec3 } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { SURFACES, type SurfaceName } from '../materials/surfaces.ts';
import { originOf, type VisualMaterials } from '../materials/visual-materials.ts';
import { colorOf, type Tint } from '../palette.ts';
import { type Anchors, Assembly, addAnchors, type Motion } from './anchors.ts';
import { Frame, type Placement } from './frame.ts';
import type { Form } from './shape.ts';
import { VertexBatch } from './vertex-batch.ts';

export type { Motion, Placement };

/** Takes what is drawn before any paint, which no mesh shows. */
const UNPAINTED = new VertexBatch();
/** The vertex being written. Numbers passed to a function too long to inline would each be boxed on the heap. */
const given = new Float64Array(8);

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
  private readonly group = new Assembly();
  private readonly batches = new Map<Material, VertexBatch>();
  private readonly tint = new Color();
  private frame = new Frame();
  private mirrored = false;
  private batch = UNPAINTED;
  /** Most changes of paint change only the tint, and need no look-up. */
  private material: Material | undefined;
  private surface: SurfaceName | undefined;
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
    const material = surface === this.surface ? (this.material as MeshStandardMaterial) : this.mats[surface]();
    this.paintWith(material);
    this.surface = surface;
    // The material multiplies by its own colour, so the vertex carries the ratio.
    const { r, g, b } = colorOf(color);
    this.tint.setRGB(r / material.color.r, g / material.color.g, b / material.color.b);
    this.shade = shade;
    return this;
  }

  /** Gives the next vertices a colour from a list of linear reds, greens and blues, and keeps their surface. */
  dye(colors: ArrayLike<number>, at: number): void {
    const { r, g, b } = (this.material as MeshStandardMaterial).color;
    this.tint.setRGB(colors[at] / r, colors[at + 1] / g, colors[at + 2] / b);
  }

  /** Makes the next shapes of any material, in its own colour. */
  paintWith(material: Material): this {
    if (material !== this.material) this.changeBatch(material);
    this.tint.setRGB(1, 1, 1);
    this.shade = 1;
    this.sway = this.grime = this.wetness = 0;
    this.trait = undefined;
    return this;
  }

  /** Changes the state of the next vertices, and keeps their paint. */
  set(state: Partial<Pick<MeshBuilder, 'shade' | 'sway' | 'grime' | 'wetness'>>): this {
    return Object.assign(this, state);
  }

  private changeBatch(material: Material): void {
    this.material = material;
    this.surface = undefined;
    this.batch = this.batches.get(material) ?? VertexBatch.take();
    this.batches.set(material, this.batch);
    const surface = originOf(material)?.surface;
    // Sheets take no weathering, so their translucency rides in its place.
    this.weathering = surface?.translucent ? 1 : (surface?.weathering ?? 0);
  }

  /** Draws in a frame placed within the current one. */
  at<Result>(placement: Placement | Matrix4, draw: () => Result): Result {
    const outer = this.frame;
    this.frame = outer.enter(placement);
    const result = draw();
    this.frame = outer;
    return result;
  }

  /** The number that the next vertex will have. */
  get vertexCount(): number {
    return this.batch.vertexCount;
  }

  /** The place in the index that the next triangle will have. */
  get indexCount(): number {
    return this.batch.indexCount;
  }

  /** Says what was drawn since those two counts were `first` and `start`, so that it can have levels of detail. */
  describe(form: Form, first: number, start: number): void {
    const { batch, mirrored } = this;
    if (batch.indexCount > start) batch.shapes.push({ form, first, start, end: batch.indexCount, mirrored });
  }

  vertex(point: Vec3, normal: Vec3, u: number, v: number): number {
    return this.put(point[0], point[1], point[2], normal[0], normal[1], normal[2], u, v);
  }

  /** As `vertex`, for the shapes' inner loops, where two new arrays would cost more than the vertex. */
  put(x: number, y: number, z: number, nx: number, ny: number, nz: number, u: number, v: number): number {
    given[0] = x;
    given[1] = y;
    given[2] = z;
    given[3] = nx;
    given[4] = ny;
    given[5] = nz;
    given[6] = u;
    given[7] = v;
    return this.writeVertex();
  }

  private writeVertex(): number {
    const { frame, batch, tint, shade, trait } = this;
    if (!frame.settled) frame.settle();
    this.mirrored = frame.mirrored;
    const at = batch.extend();
    const out = batch.floats;
    const m = frame.matrix.elements;
    const n = frame.normalMatrix.elements;
    const { 0: x, 1: y, 2: z, 3: i, 4: j, 5: k, 6: u, 7: v } = given;
    const nx = n[0] * i + n[3] * j + n[6] * k;
    const ny = n[1] * i + n[4] * j + n[7] * k;
    const nz = n[2] * i + n[5] * j + n[8] * k;
    const toUnit = 1 / Math.sqrt(nx * nx + ny * ny + nz * nz);
    out[at] = m[0] * x + m[4] * y + m[8] * z + m[12];
    out[at + 1] = m[1] * x + m[5] * y + m[9] * z + m[13];
    out[at + 2] = m[2] * x + m[6] * y + m[10] * z + m[14];
    out[at + 3] = nx * toUnit;
    out[at + 4] = ny * toUnit;
    out[at + 5] = nz * toUnit;
    out[at + 6] = u;
    out[at + 7] = v;
    out[at + 8] = tint.r * shade;
    out[at + 9] = tint.g * shade;
    out[at + 10] = tint.b * shade;
    out[at + 11] = trait ? trait[0] : this.sway;
    out[at + 12] = trait ? trait[1] : this.grime;
    out[at + 13] = trait ? trait[2] : this.wetness;
    out[at + 14] = trait ? trait[3] : this.weathering;
    if (this.wetness > 0) batch.ground = true;
    return batch.vertexCount - 1;
  }

  /** Counter-clockwise from outside, even in a mirrored frame. */
  triangle(a: number, b: number, c: number): void {
    if (this.mirrored) this.batch.join(a, c, b);
    else this.batch.join(a, b, c);
  }

  quad(a: number, b: number, c: number, d: number): void {
    this.triangle(a, b, c);
    this.triangle(a, c, d);
  }

  /** Declares colliders, lamps or emitters in the current frame. */
  declare(anchors: Partial<Anchors>): void {
    addAnchors(this.group.anchors, anchors, this.frame.matrix);
  }

  /** Hangs an object in the current frame. */
  attach<T extends Object3D>(object: T): T {
    const holder = new Group();
    holder.applyMatrix4(this.frame.matrix);
    this.group.add(holder.add(object));
    return object;
  }

  /** Draws a part that merging leaves alone, and that `motion` may turn about the placement's origin. */
  part(placement: Placement, draw: (part: MeshBuilder) => void, motion?: Motion): Assembly {
    const builder = new MeshBuilder(this.mats, this.random);
    draw(builder);
    const joint = builder.build();
    joint.userData.keep = true;
    joint.motion = motion;
    return this.at(placement, () => this.attach(joint));
  }

  /** Ends the drawing. */
  build(): Assembly {
    for (const [material, batch] of this.batches) {
      if (batch.indexCount === 0) continue;
      const mesh = new Mesh(batch.toGeometry(), material);
      mesh.name = material.name;
      mesh.receiveShadow = true;
      mesh.castShadow = !material.transparent && !batch.ground;
      this.group.add(mesh);
    }
    for (const batch of this.batches.values()) batch.release();
    this.batches.clear();
    this.batch = UNPAINTED;
    this.material = this.surface = undefined;
    return this.group;
  }
}
