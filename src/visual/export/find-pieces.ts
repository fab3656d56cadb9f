import { type LOD, Mesh, type Object3D, type SkinnedMesh } from 'three';
import { wholeOf } from '../detail/frame/drawn-index.ts';
import { Company } from '../folk/company.ts';
import { isMesh } from '../geometry/anchors.ts';
import { isParticles } from '../light/particles.ts';
import { piecesOf } from '../merge/batches.ts';
import { copiesOf, type TintedPiece } from './instances.ts';

/** Something that is drawn, and that the file cannot hold. */
export interface Omission {
  object: Object3D;
  reason: 'lines' | 'points' | 'sprite' | 'shader';
}

function whyUnwritable(object: Object3D): Omission['reason'] | undefined {
  if ('isLine' in object) return 'lines';
  if ('isPoints' in object) return 'points';
  if ('isSprite' in object) return 'sprite';
  if (!isMesh(object)) return undefined;
  const shaded = [object.material].flat().some((material) => 'isShaderMaterial' in material);
  return shaded || 'isInstancedBufferGeometry' in object.geometry ? 'shader' : undefined;
}

/** Of a `LOD`'s levels, the finest, whichever was last drawn. */
function shownChildren(object: Object3D): Object3D[] {
  // What it draws changes with the camera. It gives copies of its own.
  if (object instanceof Company) return [];
  const levels = 'isLOD' in object ? (object as LOD).levels.map((level) => level.object) : [];
  return object.children.filter((child) => (levels.includes(child) ? child === levels[0] : child.visible));
}

const shownUnder = (object: Object3D): Object3D[] => [object, ...shownChildren(object).flatMap(shownUnder)];

/** Moving parts are taken from the hidden sources that serve as bones, and hold the pose. */
function sourcesOf(mesh: Mesh): Mesh[] {
  const bones: Object3D[] = (mesh as SkinnedMesh).skeleton?.bones ?? [];
  return bones.some(isMesh) ? bones.filter(isMesh) : [mesh];
}

function worldPiecesOf(mesh: Mesh): TintedPiece[] {
  if (!mesh.geometry.hasAttribute('position')) return [];
  const pieces = piecesOf(new Mesh(wholeOf(mesh.geometry), mesh.material), mesh.matrixWorld);
  const copies = pieces.flatMap((piece) => copiesOf(mesh, { ...piece, mesh }));
  // A scale of nothing is the usual way to hide an instance.
  return copies.filter(({ matrix }) => matrix.getMaxScaleOnAxis() > 0);
}

/** All that is drawn under `root`, from near or far: as pieces with matrices to the world, or else as omissions. */
export function findPieces(root: Object3D): { pieces: TintedPiece[]; omissions: Omission[] } {
  const meshes: Mesh[] = [];
  const omissions: Omission[] = [];
  for (const object of root.visible ? shownUnder(root) : []) {
    const reason = whyUnwritable(object);
    if (!reason && isMesh(object)) meshes.push(object);
    // Every street has particles, and nobody can do anything about them.
    if (reason && !isParticles(object)) omissions.push({ object, reason });
  }
  return { pieces: meshes.flatMap(sourcesOf).flatMap(worldPiecesOf), omissions };
}
