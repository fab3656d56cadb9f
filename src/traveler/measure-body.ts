import { Box3, type Mesh, type Object3D, type SkinnedMesh, Vector3 } from 'three';
import { planar, QUARTER_TURN } from '../core/math.ts';
import { remember } from '../core/remember.ts';
import { isMesh } from '../visual/geometry/anchors.ts';
import { isInHand, lineOf } from './humanoid.ts';

/** A heading this close to an axis is taken for that axis, and the rest for the pose. */
const SQUARE_WITHIN = 0.35;
/** What is narrower than this share of its height is a pole. */
const SLENDEREST = 0.1;
/** A body reaches at most this share of its height before and behind its head and its feet. */
const CLOSE = 0.1;

/** The vertices of one mesh that one joint moves. */
interface Part {
  joint: Object3D;
  box: Box3;
}

const placeOf = (object: Object3D): Vector3 => object.getWorldPosition(new Vector3());

/** The way that a body faces, as `rotation.y`: one that faces +z has its left side toward +x. */
export function headingOf(ankles: readonly Object3D[]): number {
  if (ankles.length === 0) return 0;
  // One foot may be ahead of the other, but the tops of the legs are abreast.
  const [left, right] = ankles.map(lineOf);
  const legs = [left.filter((joint) => !right.includes(joint)), right.filter((joint) => !left.includes(joint))];
  const pairs = legs[0].map((joint, i) => placeOf(joint).sub(placeOf(legs[1][i] ?? joint)));
  const widest = Math.max(...pairs.map(({ x, z }) => planar(x, z)));
  const { x, z } = pairs.findLast(({ x, z }) => planar(x, z) > widest / 10) ?? { x: 1, z: 0 };
  const heading = Math.atan2(-z, x);
  const square = Math.round(heading / QUARTER_TURN) * QUARTER_TURN;
  return Math.abs(heading - square) < SQUARE_WITHIN ? square : heading;
}

function jointOf(mesh: Mesh, vertex: number): Object3D {
  const { skeleton } = mesh as SkinnedMesh;
  const { skinIndex, skinWeight } = mesh.geometry.attributes;
  if (!skeleton) return mesh;
  let strongest = 0;
  for (let k = 1; k < 4; k++)
    if (skinWeight.getComponent(vertex, k) > skinWeight.getComponent(vertex, strongest)) strongest = k;
  return skeleton.bones[skinIndex.getComponent(vertex, strongest)];
}

function partsOf(mesh: Mesh): Part[] {
  const boxes = new Map<Object3D, Box3>();
  const point = new Vector3();
  for (let vertex = 0; vertex < mesh.geometry.attributes.position.count; vertex++) {
    mesh.getVertexPosition(vertex, point).applyMatrix4(mesh.matrixWorld);
    remember(boxes, jointOf(mesh, vertex), () => new Box3()).expandByPoint(point);
  }
  return [...boxes].map(([joint, box]) => ({ joint, box }));
}

function isPole({ box }: Part): boolean {
  const { x, y, z } = box.getSize(new Vector3());
  return Math.max(x, z) < y * SLENDEREST;
}

const boxOf = (parts: readonly Part[]): Box3 => parts.reduce((whole, { box }) => whole.union(box), new Box3());

/** Gives the box of a head and its feet the depth of the trunk and the arms: of whatever stays close to it. */
function deepen(ends: Box3, parts: readonly Part[]): Box3 {
  const height = ends.max.y - ends.min.y;
  const reach = ends.clone().expandByVector(new Vector3(height, 0, height * CLOSE));
  const isHeld = ({ joint }: Part): boolean => isMesh(joint) && isInHand(joint);
  const { min, max } = boxOf(parts.filter((part) => reach.containsBox(part.box) && !isHeld(part)));
  return ends.set(ends.min.setZ(min.z), ends.max.setZ(max.z));
}

/**
 * The box of a body from its soles to its crown, in the world, whatever it carries. Where its head or its feet are not
 * known, it is that of all but poles and what is in its hands.
 */
export function measureBody(meshes: readonly Mesh[], head: Object3D | undefined, ankles: readonly Object3D[]): Box3 {
  const all = meshes.flatMap(partsOf);
  const under = (end?: Object3D): Part[] => all.filter(({ joint }) => end && lineOf(joint).includes(end));
  const ends = [head, ankles[0], ankles[1]].map(under);
  if (ends.every((parts) => parts.length > 0)) return deepen(boxOf(ends.flat()), all);
  const own = all.filter((part) => !isInHand(part.joint) && !isPole(part));
  return boxOf(own.length > 0 ? own : all);
}
