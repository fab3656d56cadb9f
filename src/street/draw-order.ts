import type { Material, Mesh } from 'three';
import { familyOf } from '../visual/materials/folded-materials.ts';

/** Houses and props hide the rest, so they come first. The sky is 1. */
const TURNS = { near: -3, ground: -2, backdrop: -1 };

/** Draws first what hides most, so that the depth test spares the rest its shading. */
export function orderForDrawing(merged: readonly Mesh[]): void {
  for (const mesh of merged) {
    if ((mesh.material as Material).transparent) continue;
    mesh.renderOrder ||= familyOf(mesh) === 'ground' ? TURNS.ground : mesh.castShadow ? TURNS.near : TURNS.backdrop;
  }
}
