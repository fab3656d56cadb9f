import { GOLDEN_ANGLE, lerp, spread } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { solidPost } from '../../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { drawPillow } from '../winter/pillow.ts';
import { drawFrostedBush } from './thicket.ts';

function drawBoulder(b: MeshBuilder, radius: number): void {
  b.at({ y: radius * 0.1 }, () =>
    drawPillow(b.paint('stoneLight', 'slateLight'), [radius, radius * 0.9, radius * 0.8], 8),
  );
  b.at({ y: radius * 0.62 }, () => drawPillow(paintCover(b), [radius * 0.92, radius * 0.5, radius * 0.76], 12));
}

const PIECES = [drawFrostedBush, drawBoulder, drawFrostedBush];

/** An oval of boulders and bare bushes, half buried. The largest stand in the middle. */
export const makeRockery = defineProp(
  'rockery',
  { length: length(3.6, 1.5, 12), width: length(2.2, 1, 6) },
  (b, { length: span, width }) => {
    drawPillow(paintCover(b).set({ wetness: 0.06 }), [width * 0.62, 0.2, span * 0.6], 18);
    for (const [i, share] of spread(Math.ceil(span * width), 0, 1).entries()) {
      const out = Math.sqrt(share) * 0.46;
      const [x, z] = [Math.cos(i * GOLDEN_ANGLE) * out * width, Math.sin(i * GOLDEN_ANGLE) * out * span];
      const radius = lerp(0.5, 0.26, share) * b.random.range(0.85, 1.1);
      b.at({ x, y: lerp(0.26, 0.14, share), z, yaw: i }, () => PIECES[i % PIECES.length](b, radius));
      solidPost(b, radius, radius + 0.3, x, z);
    }
  },
);
