import { lerp, spread, TURN, type Vec2 } from '../../../../core/math.ts';
import { defineProp } from '../../../../visual/decor/define-prop.ts';
import { paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { sheet, sleeve } from '../../../../visual/geometry/curved.ts';
import { emit, solidPost, steadyLight } from '../../../../visual/geometry/declare.ts';
import { drawPillow } from './pillow.ts';

const HEIGHT = 0.62;

const outline = (up: number): Vec2 => [0.06 + 0.075 * Math.sin(up ** 1.5 * 2.7), lerp(-0.15, HEIGHT, up)];

/** A bud of light in a cage of slats, knee-high, under a cap of snow. */
export const makeSlatLamp = defineProp('slatLamp', {}, (b) => {
  const around = (turn: number, up: number, inset = 0) => {
    const [out, y] = outline(up);
    return [Math.sin(turn) * (out - inset), y, Math.cos(turn) * (out - inset)] as const;
  };
  b.paint('lamp', 'lantern');
  sheet(b, 6, 4, (u, up) => around(u * TURN, up, 0.015), {
    dress: (_, up) => b.set({ shade: 0.05 + 4 * Math.sin(up ** 1.6 * 3) ** 4 }),
  });
  b.paint('glulam', 'darkOak');
  for (const turn of spread(10, 0, TURN)) sheet(b, 1, 4, (u, up) => around(turn + u * 0.2, up));
  sleeve(b, outline(1), [0.125, HEIGHT + 0.03], 10);
  b.at({ y: HEIGHT + 0.05 }, () => drawPillow(paintCover(b), [0.13, 0.06, 0.13], 8));
  emit(b, 'halo', [0, 0.45, 0], 0.6, 'lantern', 2);
  // From higher than the bud, or the light would only graze the snow.
  steadyLight(b, [0, HEIGHT, 0], 'sodium', 24);
  solidPost(b, 0.16, HEIGHT);
});
