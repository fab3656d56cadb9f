import { divide, lerp, SIDES, spread, TURN, type Vec3 } from '../../../../core/math.ts';
import { noise } from '../../../../core/noise.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { drawCreeper, drawFoliage } from '../../../../visual/decor/plants/plants.ts';
import { drawIcicles, paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { lump, sheet, tube } from '../../../../visual/geometry/curved.ts';
import { emit, solidBox, steadyLight } from '../../../../visual/geometry/declare.ts';

const RADIUS = 1.1;
/** How far round from the top the floor begins, in radians. */
const FLOOR = 2.25;
/** The strands of the braid each way, and the metres between two plants. */
const [STRANDS, PLANTING] = [5, 0.9];
/** Metres in which a strand goes once round. */
const PITCH = 7;

/** An arched footbridge along x: a tube of glass in a braid of larch, lit within. Its ends run into the houses. */
export const makeSkyBridge = defineProp('skyBridge', { length: length(16.4, 4, 60) }, (b, { length: span }) => {
  const camber = (u: number): number => Math.sin(u * Math.PI) * span * 0.05;
  const at = (u: number, turn: number, out: number): Vec3 => [
    (u - 0.5) * span,
    camber(u) + 0.8 + Math.cos(turn) * (RADIUS + out),
    Math.sin(turn) * (RADIUS + out),
  ];
  const line = (turn: number, out: number): Vec3[] => divide(12, 0, 1).map((u) => at(u, turn, out));

  sheet(b.paint('planks', 'oak'), 12, 3, (u, v) => at(u, lerp(TURN - FLOOR, FLOOR, v), 0.04));
  // Seen only from within, and so always behind the braid: misted glass, full of the lamps' light.
  sheet(b.paint('lamp', 'lantern'), 24, 6, (u, v) => at(u, v * TURN, -0.04), {
    dress: (u) => b.set({ shade: 0.4 + 0.3 * Math.cos(u * TURN * 6) }),
  });
  sheet(paintCover(b), Math.ceil(span * 1.6), 4, (u, v) => {
    const hem = 0.75 + noise(u, 0, Math.ceil(span), 1, 3) * 0.35;
    return at(u, lerp(hem, -hem, v), 0.04 + Math.sin(v * Math.PI) ** 0.5 * 0.24);
  });
  b.paint('glulam', 'oak');
  for (const start of spread(STRANDS, 0, TURN))
    for (const side of SIDES)
      tube(
        b,
        divide(Math.ceil(span * 1.3), 0, 1).map((u) => at(u, start + (side * u * span * TURN) / PITCH, 0.03)),
        0.045,
        3,
      );
  for (const side of SIDES) tube(b.paint('lamp', 'cyan', 1.8), line(side * (FLOOR + 0.15), 0.08), 0.022, 3);

  for (const [i, u] of spread(Math.round(span / PLANTING), 0.04, 0.96).entries()) {
    const [x, y, z] = at(u, (i % 2 ? 1 : -1) * FLOOR, 0.12);
    b.at({ x, y, z }, () => (b.random.chance(0.5) ? drawCreeper(b, b.random.range(0.4, 1.2)) : drawIcicles(b, 0.8)));
    if (i % 3 === 0) drawFoliage(b, [x, y + 0.4, 0], 0.4, 7, 'leaf');
  }
  for (const u of spread(6, -1 / 12, 11 / 12).slice(1)) {
    const lamp = at(u, 0, -0.85);
    lump(b.paint('neon', 'candle', 1.4), [0.09, 0.09, 0.09], lamp, 5);
    emit(b, 'halo', lamp, 1.3, 'lantern', 1.5);
    steadyLight(b, at(u, Math.PI, 0.9), 'lantern', 2);
  }
  solidBox(b, [span, 2 * RADIUS + camber(0.5), 2 * RADIUS], [0, 0.8 + camber(0.5) / 2, 0]);
});
