import { Group, Matrix4, type Mesh, type Object3D, Quaternion, Vector3 } from 'three';
import { remember } from '../../core/remember.ts';
import { Company } from '../folk/company.ts';
import { findPieces, type Omission } from './find-pieces.ts';
import type { TintedPiece } from './instances.ts';
import { type Look, Looks } from './looks.ts';

/** Some of a piece's triangles. */
export interface Run {
  piece: TintedPiece;
  /** From the piece's frame to its node's. */
  matrix: Matrix4;
  /** Three vertices for each triangle. */
  corners: number[];
}

/** The triangles of one look in one node of the file. */
export interface Batch {
  node: Group;
  look: Look;
  runs: Run[];
}

/** A prop bears the name of its factory: `makeHayBale` made a `hayBale`. */
const plainName = ({ name }: Object3D): string =>
  name.replace(/^make([A-Z])/, (_, initial: string) => initial.toLowerCase());

/** Whose node a mesh joins: the outermost moving part that holds it, or else the nearest named group, or the root. */
function ownerOf(mesh: Mesh, root: Object3D): { owner: Object3D; name: string } {
  const line: Object3D[] = [];
  for (let each: Object3D | null = mesh; each && each !== root; each = each.parent) line.push(each);
  const part = line.findLast(({ userData }) => userData.keep);
  const named = line.slice(part ? line.indexOf(part) + 1 : 1).find(({ name }) => name);
  const name = [named && plainName(named), part && (part.name || 'part')].filter(Boolean).join(' ');
  return { owner: part ?? named ?? root, name };
}

/** An object's place and heading in the world. Its scale and any shear go into the vertices. */
function frameOf({ matrixWorld }: Object3D): Matrix4 {
  const [position, rotation, scale] = [new Vector3(), new Quaternion(), new Vector3()];
  matrixWorld.decompose(position, rotation, scale);
  return new Matrix4().compose(position, rotation.normalize(), scale.setScalar(1));
}

function splitByLook(piece: TintedPiece, looks: Looks): Map<Look, number[]> {
  const { index } = piece.geometry;
  const lookAt = looks.reader(piece);
  const vertexAt = (corner: number): number => (index ? index.getX(corner) : corner);
  const corners = new Map<Look, number[]>();
  for (let i = piece.start; i < piece.start + piece.count; i += 3)
    remember(corners, lookAt(vertexAt(i)), () => []).push(vertexAt(i), vertexAt(i + 1), vertexAt(i + 2));
  return corners;
}

/** The people and animals under an object, as nodes about its origin. */
export async function figuresUnder(object: Object3D): Promise<Object3D[]> {
  const toRoot = frameOf(object).invert();
  const companies: Promise<Object3D[]>[] = [];
  object.traverseVisible((each) => {
    if (!(each instanceof Company)) return;
    const matrix = toRoot.clone().multiply(each.matrixWorld);
    const placed = (figure: Object3D): Object3D => {
      figure.applyMatrix4(matrix);
      return figure;
    };
    companies.push(each.freeze().then((figures) => figures.map(placed)));
  });
  return (await Promise.all(companies)).flat();
}

/** Makes the file's nodes, still empty, and sorts the object's triangles by node and by look. */
export function splitIntoBatches(object: Object3D): { root: Group; batches: Batch[]; omissions: Omission[] } {
  object.updateWorldMatrix(true, true);
  const root = Object.assign(new Group(), { name: plainName(object) || 'model' });
  const toRoot = frameOf(object).invert();
  const looks = new Looks();
  const nodes = new Map<Object3D, Group>([[object, root]]);
  const batches = new Map<Group, Map<Look, Batch>>();

  const { pieces, omissions } = findPieces(object);
  for (const piece of pieces) {
    const { owner, name } = ownerOf(piece.mesh, object);
    const node = remember(nodes, owner, () => {
      const group = Object.assign(new Group(), { name });
      group.applyMatrix4(frameOf(owner).premultiply(toRoot));
      root.add(group);
      return group;
    });
    const matrix = frameOf(owner).invert().multiply(piece.matrix);
    const own = remember(batches, node, () => new Map<Look, Batch>());
    for (const [look, corners] of splitByLook(piece, looks))
      remember(own, look, (): Batch => ({ node, look, runs: [] })).runs.push({ piece, matrix, corners });
  }
  return { root, omissions, batches: [...batches.values()].flatMap((own) => [...own.values()]) };
}
