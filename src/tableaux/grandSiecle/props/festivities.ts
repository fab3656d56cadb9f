import { divide, SIDES, spread, TURN, type Vec3 } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawHanging } from '../../../visual/decor/furniture/cloth.ts';
import { drawLantern } from '../../../visual/decor/lights/lanterns.ts';
import { drawBlooms, drawFoliage } from '../../../visual/decor/plants/plants.ts';
import { drawFinial } from '../../../visual/facade/roofs/spire.ts';
import { lump, rod, tube } from '../../../visual/geometry/curved.ts';
import { solidPost } from '../../../visual/geometry/declare.ts';
import { bannerArms } from '../../../visual/signs/pictures.ts';

/** Two swags of leaves and flowers across the street, along x, with a lantern where they meet. */
export const makeGarland = defineProp('garland', { length: length(16, 4, 40) }, (b, { length: span }) => {
  const rope = (along: number): Vec3 => [(along * span) / 2, 0.5 * (Math.abs(along) - 1), 0];
  tube(b.paint('sacking', 'hide'), [-1, 0, 1].map(rope), 0.014, 3);
  for (const along of spread(Math.round(span / 0.26), -1, 1)) {
    const [x, y] = rope(along);
    const belly = Math.abs(Math.sin(along * TURN));
    const centre: Vec3 = [x, y - belly * 0.75, 0];
    drawFoliage(b, centre, 0.08 + belly * 0.08, 3, 'lawn', 0.3 + belly * 0.22);
    if (belly > 0.4) drawBlooms(b, centre, 0.08, 1, b.random.pick(['rose', 'white', 'madder']));
  }
  for (const along of [-0.5, 0.5]) {
    const [x, y] = rope(along);
    b.at({ x, y }, () => drawHanging(b.paint('cloth', 'lapis', 1.6), { width: 0.3, height: 1.2, notch: 0.2 }));
  }
  b.at({ y: -0.5, scale: 1.5 }, () => drawLantern(b, { intensity: 4 }));
});

/** The king's sun on a long banner, which hangs from a striped mast. */
export const makeStandard = defineProp('standard', { height: length(7, 4, 14) }, (b, { height }) => {
  const [width, yard] = [height * 0.15, height * 0.9];
  for (const [i, y] of divide(9, -0.1, height).slice(0, -1).entries())
    rod(b.paint('lacquer', i % 2 ? 'limewash' : 'lapis'), [0, y, 0], [0, y + (height + 0.1) / 9, 0], 0.055, 6);
  b.at({ y: height }, () => drawFinial(b.paint('gilding'), 0.9));
  rod(b, [-width * 0.58, yard, 0.08], [width * 0.58, yard, 0.08], 0.025);
  for (const side of SIDES) lump(b, [0.07, 0.05, 0.05], [side * width * 0.6, yard, 0.08], 5);
  const picture = b.mats.atlas.place(bannerArms('sun', 'lapis'));
  b.at({ y: yard, z: 0.16 }, () =>
    drawHanging(b.paint('bannerCloth', 'white', 1.7), { width, height: width * 2.5, picture, notch: 0.16 }),
  );
  solidPost(b, 0.1, height);
});
