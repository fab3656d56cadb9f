import * as v from 'valibot';
import { SIDES } from '../../../../core/math.ts';
import { text } from '../../../../core/options.ts';
import { defineProp } from '../../../../visual/decor/define-prop.ts';
import { lathe, sleeve } from '../../../../visual/geometry/curved.ts';
import { emit, solidPost, steadyLight } from '../../../../visual/geometry/declare.ts';
import { plate, showPicture } from '../../../../visual/geometry/faces.ts';
import { circle } from '../../../../visual/geometry/outlines.ts';
import { cssOf } from '../../../../visual/palette.ts';
import { fillPath, ring, strokePath, write } from '../../../../visual/signs/pen.ts';
import type { Picture } from '../../../../visual/textures/sign-atlas.ts';

const [RADIUS, HEIGHT] = [0.72, 1.95];

/** A dial of light with a line of stops across it. Its ground is left unpainted. */
const display = (title: string, subtitle: string): Picture => ({
  key: `hologram ${title} ${subtitle}`,
  width: 256,
  height: 256,
  draw(brush) {
    strokePath(brush, cssOf('cyan'), 3, `${ring(128, 128, 124)}M48 150H208`);
    strokePath(brush, cssOf('cyan'), 7, 'M30 74A112 112 0 0 1 150 18M226 182A112 112 0 0 1 106 238');
    for (const x of [48, 101, 155, 208]) fillPath(brush, cssOf(x === 101 ? 'candle' : 'cyan'), ring(x, 150, 8));
    brush.fillStyle = cssOf('fluorescent');
    write(brush, title, { x: 128, y: 102, size: 44, width: 190, face: 'rounded' });
    write(brush, subtitle, { x: 128, y: 190, size: 30, width: 150, face: 'rounded' });
  },
});

/** A sign of light that stands in the air over its projector, and reads from both sides. */
export const makeHologram = defineProp(
  'hologram',
  { title: v.optional(text, 'Les Serres'), subtitle: v.optional(text, '2 min') },
  (b, { title, subtitle }) => {
    lathe(
      b.paint('pearl'),
      [
        [0.26, -0.05],
        [0.08, 0.4],
        [0.07, 0.75],
        [0.17, 0.98],
        [0, 0.96],
      ],
      12,
    );
    sleeve(b.paint('neon', 'cyan', 2), [0.175, 0.97], [0.12, 1.02], 12);
    for (const side of SIDES)
      b.at({ y: HEIGHT, yaw: side > 0 ? 0 : Math.PI }, () => {
        showPicture(b.paint('hologram'), display(title, subtitle), 2 * RADIUS, 2 * RADIUS, 0.02);
        plate(b.paint('shown', 'teal', 0.9), circle(RADIUS * 0.8, 20));
      });
    emit(b, 'halo', [0, HEIGHT, 0], 1.6, 'cyan', 1.5);
    emit(b, 'halo', [0, 1.05, 0], 0.6, 'cyan', 3);
    steadyLight(b, [0, 1.5, 0], 'cyan', 9);
    solidPost(b, 0.26, 1);
  },
);
