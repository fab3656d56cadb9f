import { divide, GOLDEN_ANGLE, lerp, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { drawPalm } from '../../../../visual/decor/plants/palm.ts';
import { drawBlooms, drawFoliage } from '../../../../visual/decor/plants/plants.ts';
import { paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { drum, lathe, lump, sheet, tube } from '../../../../visual/geometry/curved.ts';
import { emit, solidPost, steadyLight } from '../../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { circle } from '../../../../visual/geometry/outlines.ts';

const SILL = 0.55;
const [MERIDIANS, JOINTS] = [12, 9];
/** Their heights, as shares of the radius. */
const PALMS = [1.35, 0.95, 0.7, 0.55, 0.3];
const [FRONDS, SHRUBS] = [13, 11];

/** A point of the shell, by its heading and its share of the way up. */
type Shell = (turn: number, up: number, inset?: number) => Vec3;

/** A bud: it swells above its sill, and closes to a point. */
const shellOf =
  (radius: number): Shell =>
  (turn, up, inset = 0) => {
    const reach = (radius - inset) * Math.cos(lerp(-0.42, 1.54, up));
    const y = (Math.sin(lerp(-0.42, 1.54, up)) + 0.41) * 1.3 + up ** 5 * 0.12;
    return [Math.sin(turn) * reach, SILL + (radius - inset) * y, Math.cos(turn) * reach];
  };

function drawGlazedShell(b: MeshBuilder, at: Shell): void {
  b.paint('pane', 'fluorescent');
  sheet(b, 20, 7, (u, v) => at(u * TURN, v), { dress: (_, v) => b.set({ grime: v * v * 0.4 }) });
  // Seen only from within, and so always behind the plants: misted glass, full of the lamps' light.
  b.paint('lamp', 'lantern');
  sheet(b, 16, 7, (u, v) => at(-u * TURN, v, -0.01), { dress: (_, v) => b.set({ shade: lerp(5, 0.02, v ** 0.28) }) });
  b.paint('glulam', 'darkOak');
  for (const turn of spread(MERIDIANS, 0, TURN))
    for (const side of SIDES)
      tube(
        b,
        divide(JOINTS, 0, 0.9).map((up) => at(turn + side * up * 1.25, up)),
        divide(JOINTS, 0.04, 0.022),
        3,
      );
  const lying = (up: number, depth: number): Vec2 => [at(0, up)[2] + 0.06, at(0, up)[1] + depth];
  const cap: Vec2[] = [lying(0.72, 0), ...[0.79, 0.86, 0.93].map((up) => lying(up, 0.14)), [0, at(0, 1)[1] + 0.14]];
  lathe(paintCover(b), cap, 28, { swell: (turn, y) => (y > cap[0][1] ? 1 : 1 + 0.05 * Math.sin(turn * 7)) });
}

function drawJungle(b: MeshBuilder, radius: number): void {
  for (const [i, height] of PALMS.entries())
    b.at({ y: SILL, yaw: i * GOLDEN_ANGLE }, () =>
      b.at({ z: radius * Math.min(i * 0.3, 0.45) }, () =>
        drawPalm(b, radius * height, radius * (i ? 0.48 : 0.62), FRONDS),
      ),
    );
  for (const [i, [x, z]] of circle(radius * 0.68, SHRUBS).entries()) {
    drawFoliage(b, [x, SILL + 0.25, z], 0.36, 8, 'lawn', 0.7);
    drawBlooms(b, [x, SILL + 0.3, z], 0.4, 3, i % 2 ? 'orange' : 'rose');
  }
  for (const [i, [x, z]] of circle(radius * 0.6, 5).entries()) {
    const place: Vec3 = [x, SILL + radius * (0.6 + (i % 3) * 0.25), z];
    lump(b.paint('neon', 'candle', 1.4), [0.08, 0.08, 0.08], place);
    steadyLight(b, place, 'opal', 30, 1.2);
  }
}

/** A bud of glass on a lattice of larch, which glows round a grove of palms. */
export const makeGlasshouse = defineProp('glasshouse', { radius: length(2.4, 1.5, 8) }, (b, { radius }) => {
  drum(b.paint('stoneLight', 'slateLight'), radius * 0.97, -0.1, SILL, 20);
  drawGlazedShell(b, shellOf(radius));
  drawJungle(b, radius);
  for (const [x, z] of circle(radius + 0.5, 6)) steadyLight(b, [x, 1.5, z], 'lantern', 5);
  emit(b, 'halo', [0, radius * 0.8, 0], radius * 1.8, 'lantern', 0.8);
  solidPost(b, radius + 0.05, radius * 2.2);
});
