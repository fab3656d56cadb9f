import { Matrix4, Vector3 } from 'three';
import { addAnchors, collectAnchors, joinAnchors } from '../visual/geometry/anchors.ts';
import type { Built } from './lay-out.ts';
import type { HungPlaque } from './street.ts';

/** Where a street's plaques hang, in its own coordinates, which `fromWorld` leads to. */
export const findPlaques = (plaques: Built['plaques'], fromWorld = new Matrix4()): HungPlaque[] =>
  plaques.map(({ house, ...hung }) => {
    const own = joinAnchors([]);
    addAnchors(own, { doors: collectAnchors(house).doors }, fromWorld);
    return {
      ...hung,
      door: own.doors[0].position,
      outward: own.doors[0].normal,
      position: hung.mesh.getWorldPosition(new Vector3()).applyMatrix4(fromWorld).toArray(),
      normal: hung.mesh.getWorldDirection(new Vector3()).transformDirection(fromWorld).setY(0).normalize().toArray(),
    };
  });

export function disposePlaques(plaques: Built['plaques']): void {
  for (const { mesh, plaque } of plaques)
    for (const owned of [mesh.geometry, mesh.material, plaque.texture].flat()) owned.dispose();
}
