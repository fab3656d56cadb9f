import { Box3, type BufferAttribute, type BufferGeometry, Vector3 } from 'three';
import { PATTERNS } from '../textures/catalogue.ts';
import type { Batch } from './parts.ts';

/** Cuts the ground that runs to the horizon back to what stands on it, so that a viewer frames the street. */
export function trimHorizon(copies: readonly (Batch & { geometry: BufferGeometry })[]): void {
  const built = new Box3();
  for (const { node, look, geometry } of copies) {
    if ('own' in look || !look.horizon)
      built.union(
        new Box3().setFromBufferAttribute(geometry.attributes.position as BufferAttribute).applyMatrix4(node.matrix),
      );
  }
  if (built.isEmpty()) return;

  const [was, now] = [new Vector3(), new Vector3()];
  for (const { look, geometry } of copies) {
    if ('own' in look || !look.horizon || !look.pattern) continue;
    const { position, uv } = geometry.attributes;
    const { tile } = PATTERNS[look.pattern];
    // It is made of level rectangles, so drawing in their corners crops them.
    for (let i = 0; i < position.count; i++) {
      built.clampPoint(was.fromBufferAttribute(position, i), now);
      position.setXYZ(i, now.x, was.y, now.z);
      uv.setXY(i, now.x / tile, now.z / tile);
    }
  }
}
