import { Random } from '../core/random.ts';
import { finish } from '../core/steps.ts';
import { drawBody } from '../visual/figures/body.ts';
import { Gait } from '../visual/figures/gait.ts';
import type { Outfit } from '../visual/figures/outfit.ts';
import { box } from '../visual/geometry/boxes.ts';
import { sleeve } from '../visual/geometry/curved.ts';
import { MeshBuilder } from '../visual/geometry/mesh-builder.ts';
import { createVisualMaterials } from '../visual/materials/visual-materials.ts';
import { batchMovingParts } from '../visual/merge/moving-parts.ts';
import type { Figure } from './figure.ts';
import { WALK_SPEED } from './walker.ts';

const OUTFIT: Outfit = {
  skin: 'skin',
  hair: 'hair',
  top: 'teal',
  legs: 'charcoal',
  shoes: 'limewash',
  torso(b) {
    box(b.paint('leather', 'charcoal'), [0.27, 0.36, 0.13], [0, 0.29, -0.17]);
    b.paint('glow', 'cyan', 0.3);
    box(b, [0.03, 0.24, 0.02], [0, 0.29, -0.24]);
    sleeve(b, [0.075, 0.53], [0.066, 0.555], 8);
  },
};

/** A figure made by the kit alone, with a procedural gait. It needs no file, so it can always be shown. */
export function createJointedFigure(): Figure {
  const mats = createVisualMaterials();
  const b = new MeshBuilder(mats, new Random('traveler'));
  const body = drawBody(b, OUTFIT);
  const group = b.build();
  const parts = finish(batchMovingParts(group));
  const gait = new Gait(body);
  gait.advance(0, 0);
  return {
    group,
    shading: mats.shading,
    ankles: body.legs.map((leg) => leg.end),
    head: body.head,
    update: (dt, speedFactor) => gait.advance(dt, speedFactor * WALK_SPEED),
    dispose() {
      group.removeFromParent();
      parts.dispose();
      mats.dispose();
    },
  };
}
