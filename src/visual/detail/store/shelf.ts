import {
  Bone,
  Box3,
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  Matrix4,
  Mesh,
  Skeleton,
  SkinnedMesh,
  Sphere,
  type TypedArrayConstructor,
} from 'three';
import { familyOf } from '../../materials/folded-materials.ts';
import { copySettings } from '../../merge/batches.ts';
import type { DrawnIndex } from '../frame/drawn-index.ts';
import { VertexPool } from '../levels/vertex-pool.ts';
import { indexOf, spare } from '../stage-pieces.ts';
import { upload } from '../uploads.ts';
import { type Range, Ranges } from './ranges.ts';

/** How many vertices a shelf holds, by what it draws: about what stands round a visitor in the densest town. */
const ROOM: Record<string, number> = { solid: 900_000, ground: 160_000, sheet: 160_000, window: 60_000 };
const OTHER_ROOM = { still: 40_000, moving: 70_000, bones: 1024 };
const NO_BONE = new Bone();

/** What a shelf has lent to one merged mesh. */
export interface Loan {
  vertices: Range;
  bones?: Range;
  /** The shelf's attributes, with an index of that mesh's triangles. */
  geometry: BufferGeometry;
}

const bonesOf = (mesh: Mesh): Skeleton | undefined => (mesh as SkinnedMesh).skeleton;

function emptyLike({ attributes }: BufferGeometry, vertices: number): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(new Uint32Array(0), 1));
  for (const [name, { array, itemSize, normalized }] of Object.entries(attributes)) {
    const values = new (array.constructor as TypedArrayConstructor)(vertices * itemSize);
    geometry.setAttribute(name, new BufferAttribute(values, itemSize, normalized).setUsage(DynamicDrawUsage));
  }
  // What it holds is anywhere, and is culled by the cell.
  geometry.boundingSphere = new Sphere(undefined, 1e6);
  geometry.boundingBox = geometry.boundingSphere.getBoundingBox(new Box3());
  return geometry;
}

/** One mesh that draws many merged ones of a kind, which come and go. However many they are, they cost one call. */
export class Shelf {
  readonly mesh: Mesh;
  readonly drawn: DrawnIndex;
  /** Particles have no fine level. */
  readonly pool: VertexPool | undefined;
  private readonly vertices: Ranges;
  private readonly bones: Ranges;
  private readonly loans = new Set<Loan>();

  /** For meshes like this one, which is sure to fit. */
  constructor(model: Mesh) {
    const [family, skeleton] = [familyOf(model), bonesOf(model)];
    const usual = skeleton
      ? OTHER_ROOM.moving
      : (model.castShadow || family !== 'solid' ? ROOM[family ?? ''] : 0) || OTHER_ROOM.still;
    const room = Math.max(usual, model.geometry.attributes.position.count);
    const geometry = emptyLike(model.geometry, room + (family ? spare(room / 4) : 0));
    const bones = Array.from(
      { length: skeleton ? Math.max(OTHER_ROOM.bones, skeleton.bones.length) : 0 },
      () => NO_BONE,
    );
    this.mesh = skeleton ? new SkinnedMesh(geometry, model.material) : new Mesh(geometry, model.material);
    copySettings(model, this.mesh);
    Object.assign(this.mesh, { name: model.name, frustumCulled: false, userData: model.userData });
    if (this.mesh instanceof SkinnedMesh) {
      this.mesh.bind(
        new Skeleton(
          bones,
          bones.map(() => new Matrix4()),
        ),
        new Matrix4(),
      );
      this.mesh.boundingSphere = geometry.boundingSphere as Sphere;
    }
    this.vertices = new Ranges(room);
    this.bones = new Ranges(bones.length);
    this.pool = family && new VertexPool(geometry, room);
    this.drawn = indexOf(this.mesh, 2 * room);
  }

  /** Copies a mesh's vertices in, if there is room. */
  take(mesh: Mesh): Loan | undefined {
    const [{ attributes, index }, skeleton] = [mesh.geometry, bonesOf(mesh)];
    const vertices = this.vertices.lend(attributes.position.count);
    const bones = skeleton && this.bones.lend(skeleton.bones.length);
    if (!vertices || (skeleton && !bones)) {
      this.vertices.takeBack(vertices);
      this.bones.takeBack(bones);
      return undefined;
    }
    const own = this.mesh.geometry.attributes as Record<string, BufferAttribute>;
    for (const [name, attribute] of Object.entries(own)) {
      const { itemSize } = attribute;
      attribute.set(attributes[name].array, vertices.start * itemSize);
      upload(attribute, { start: vertices.start * itemSize, count: vertices.count * itemSize });
    }
    if (skeleton && bones) this.hang(skeleton, bones, vertices);
    const corners = new Uint32Array((index as BufferAttribute).array).map((corner) => corner + vertices.start);
    const geometry = Object.assign(new BufferGeometry(), { attributes: own }).setIndex(new BufferAttribute(corners, 1));
    const loan = { vertices, bones, geometry };
    this.loans.add(loan);
    this.relist();
    return loan;
  }

  private hang({ bones, boneInverses }: Skeleton, { start }: Range, vertices: Range): void {
    const own = bonesOf(this.mesh) as Skeleton;
    own.bones.splice(start, bones.length, ...bones);
    own.boneInverses.splice(start, bones.length, ...boneInverses);
    const { array } = this.mesh.geometry.attributes.skinIndex;
    for (let vertex = vertices.start; vertex < vertices.start + vertices.count; vertex++) array[vertex * 4] += start;
  }

  giveBack(loan: Loan): void {
    const { vertices, bones } = loan;
    this.loans.delete(loan);
    this.vertices.takeBack(vertices);
    this.bones.takeBack(bones);
    if (bones) bonesOf(this.mesh)?.bones.fill(NO_BONE, bones.start, bones.start + bones.count);
    this.relist();
  }

  private relist(): void {
    this.drawn.listWhole = () => {
      const runs = [...this.loans].map(({ geometry }) => (geometry.index as BufferAttribute).array);
      const corners = new Uint32Array(runs.reduce((sum, { length }) => sum + length, 0));
      let end = 0;
      for (const run of runs) {
        corners.set(run, end);
        end += run.length;
      }
      return new BufferAttribute(corners, 1);
    };
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    bonesOf(this.mesh)?.dispose();
  }
}
