import type { Material, Mesh } from 'three';
import { stillCasters } from '../visual/light/still-casters.ts';
import { familyOf } from '../visual/materials/folded-materials.ts';
import { BROAD_MASSES } from '../visual/post/mirror.ts';

/** Houses and props hide the rest, so they come first. The sky is 1. */
const TURNS = { near: -3, ground: -2, backdrop: -1 };

/**
 * Has merged meshes that stand still keep their shadows, and draws first what hides most, so that the depth test
 * spares the rest its shading. Returns those that are walls.
 */
export function dressForDrawing(merged: readonly Mesh[]): Mesh[] {
  for (const mesh of merged) {
    // The wind moves the shadows of sheets.
    if (familyOf(mesh) !== 'sheet') stillCasters.add(mesh);
    if ((mesh.material as Material).transparent) continue;
    mesh.renderOrder ||= familyOf(mesh) === 'ground' ? TURNS.ground : mesh.castShadow ? TURNS.near : TURNS.backdrop;
  }
  const walls = merged.filter((mesh) => familyOf(mesh) === 'window' || (familyOf(mesh) === 'solid' && mesh.castShadow));
  for (const mesh of walls) mesh.layers.enable(BROAD_MASSES);
  return walls;
}
