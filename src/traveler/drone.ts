import { Group, PointLight } from 'three';
import { QUARTER_TURN, SIDES } from '../core/math.ts';
import { Random } from '../core/random.ts';
import { lathe, lump, rod, sleeve } from '../visual/geometry/curved.ts';
import { MeshBuilder } from '../visual/geometry/mesh-builder.ts';
import { arc } from '../visual/geometry/outlines.ts';
import type { Shading } from '../visual/materials/shading.ts';
import { createVisualMaterials } from '../visual/materials/visual-materials.ts';
import { mergeStaticMeshes } from '../visual/merge/merge-static-meshes.ts';
import { PALETTE } from '../visual/palette.ts';
import { DRONE_RADIUS } from './drone-flight.ts';

export interface Drone {
  /** Holds the light too, and must stay visible: the number of lights is part of every shader. */
  group: Group;
  orb: Group;
  shading: Shading;
  dispose(): void;
}

/** A duct, lit within, round a blade. */
function drawRotor(b: MeshBuilder): void {
  sleeve(b.paint('glazed', 'snow'), [0.56, -0.12], [0.66, 0.1], 8);
  sleeve(b.paint('glow', 'cyan', 0.3), [0.66, 0.1], [0.56, -0.12], 8);
  rod(b.paint('glazed', 'charcoal'), [-0.58, 0, 0], [0.58, 0, 0], 0.09, 3);
}

/** Two shells about a band of light, with a visor and two rotors, and the traveler's point light. */
export function createDrone(): Drone {
  const mats = createVisualMaterials();
  const b = new MeshBuilder(mats, new Random('drone'));
  b.at({ scale: DRONE_RADIUS }, () => {
    for (const side of SIDES)
      b.at({ scale: [1, side, 1] }, () =>
        lathe(b.paint('glazed', 'steel', 0.7), [[0.85, 0.17], ...arc(1, 0.17, QUARTER_TURN - 0.3, 3), [0, 0.96]], 10),
      );
    sleeve(b.paint('glow', 'cyan', 0.75), [0.92, -0.18], [0.92, 0.18], 10);
    lump(b.paint('glazed', 'charcoal'), [0.68, 0.3, 0.4], [0, 0.34, 0.6], 8);
    for (const side of SIDES) {
      lump(b.paint('glow', 'cyan', 0.4), [0.1, 0.13, 0.06], [side * 0.24, 0.36, 0.95], 4);
      b.at({ x: side * 1.4, y: 0.5, roll: -side * 0.22 }, () => drawRotor(b));
    }
  });
  const orb = b.build();
  const [mesh] = mergeStaticMeshes(orb);
  // A falloff gentler than nature's lights his back without burning his ear.
  const light = new PointLight(PALETTE.cyan, 0.9, 4.5, 1.2);
  light.layers.enableAll();
  const group = new Group().add(orb, light);
  return {
    group,
    orb,
    shading: mats.shading,
    dispose() {
      group.removeFromParent();
      mesh.geometry.dispose();
      mats.dispose();
    },
  };
}
