import { Group, type Object3D, Vector3 } from 'three';
import * as v from 'valibot';
import { solidPost } from '../geometry/declare.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import type { Tint } from '../palette.ts';
import { type Activity, Actor, SEAT_SETBACK } from './actor.ts';
import { cutBeast } from './beasts/anatomy.ts';
import { SPECIES, type Species } from './beasts/species.ts';
import type { Shape } from './drawing/shape.ts';
import { type Dress, type DressEntry, dressSchema, usualHeight } from './dress.ts';

/** Who a figure is. */
export type Looks = { dress: Dress; height: number } | { species: Species; coat: Tint; scale: number };

/** Someone that a prop brings with it. */
export interface Role {
  looks: Looks;
  activity: Activity;
  /** The height of their seat, whose middle is the origin. */
  seat: number;
  /** `carried` by the prop; `walking` on the ground to keep up with it; or `free` to leave it. */
  bond: 'carried' | 'walking' | 'free';
}

/** Stands in a prop where a figure belongs. A street gives each to its crowd, and drops what it holds. */
export class Mark extends Group {
  role!: Role;

  /** Someone who plays its role, in its frame. */
  actor(): Actor {
    const { activity, seat, looks } = this.role;
    return Object.assign(new Actor(), { activity, seat, z: seat && 'dress' in looks ? SEAT_SETBACK : 0 });
  }

  override copy(source: Mark, recursive?: boolean): this {
    this.role = source.role;
    return super.copy(source, recursive);
  }
}

/** The marks under an object, emptied of their stand-ins. */
export function adoptMarks(root: Object3D): Mark[] {
  const marks: Mark[] = [];
  root.traverse((object) => object instanceof Mark && marks.push(object));
  return marks.map((mark) => mark.clear());
}

const place = (b: MeshBuilder, role: Role): Mark => b.attach(Object.assign(new Mark(), { role }));

/** Someone who belongs to a prop: a driver, a guest at a table. The prop keeps others away. */
export function placePerson(b: MeshBuilder, dress: DressEntry, role: Partial<Omit<Role, 'looks'>> = {}): void {
  const looks = { dress: v.parse(dressSchema, dress), height: usualHeight(dress) };
  place(b, { looks, activity: 'stroll', seat: 0, bond: 'carried', ...role });
}

const [point, normal] = [new Vector3(), new Vector3()];

/** Draws a shape as it is bound, in the builder's paint. */
export function drawShape(
  b: MeshBuilder,
  shape: Pick<Shape, 'position' | 'normal' | 'index'>,
  before?: (vertex: number) => void,
): void {
  const first = b.vertexCount;
  for (let at = 0; at < shape.position.length; at += 3) {
    const [{ x, y, z }, facing] = [point.fromArray(shape.position, at), normal.fromArray(shape.normal, at)];
    before?.(at / 3);
    b.put(x, y, z, facing.x, facing.y, facing.z, x + z, y);
  }
  for (let i = 0; i < shape.index.length; i += 3)
    b.triangle(first + shape.index[i], first + shape.index[i + 1], first + shape.index[i + 2]);
}

/** An animal. Outside a street, where nothing brings it to life, it stands still. */
export function placeAnimal(b: MeshBuilder, species: Species, coat: Tint, bond: Role['bond']): void {
  const anatomy = SPECIES[species];
  const still = b.part({}, (own) => {
    const shape = cutBeast(anatomy, coat, 1, false);
    own.paint('matte');
    drawShape(own, shape, (vertex) => own.dye(shape.color, vertex * 3));
    if (bond === 'free') solidPost(own, anatomy.size * 0.32, anatomy.size * 0.8);
  });
  still.userData.keep = false;
  place(b, { looks: { species, coat, scale: 1 }, activity: 'stroll', seat: Number(species === 'cat'), bond }).add(
    still,
  );
}
