import { add, divide, lerp, QUARTER_TURN, SIDES, spread, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { drawCreeper, drawFoliage } from '../../../../visual/decor/plants/plants.ts';
import { drawIcicles, drawPaperLantern, paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { placePerson } from '../../../../visual/folk/role.ts';
import { rod, sheet, tube } from '../../../../visual/geometry/curved.ts';
import { emit, solidBox } from '../../../../visual/geometry/declare.ts';
import { rib } from '../../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';

const [HALF_WIDTH, RAIL] = [1, 1];
/** How far the deck rises, and how far an arch ends below it, as shares of the span. */
const [CAMBER, ARCH_DROP] = [0.04, 0.085];
const STEPS = 16;
const ONLOOKER = { top: 'vermilion', skirt: 'jacket', legs: 'charcoal', hat: 'beanie', hatColor: 'cream' } as const;

/** A point over the deck, by the share of the way across. */
type Deck = (u: number, up: number, z: number) => Vec3;

/** A beam that carries the deck, and an arch under it that leaves it toward both ends. Struts join the two. */
function drawTruss(b: MeshBuilder, deck: Deck, span: number, z: number): void {
  const archAt = (u: number): Vec3 => deck(u, -0.2 - (2 * u - 1) ** 2 * span * ARCH_DROP, z);
  const course = (at: (u: number) => Vec3): Vec2[] => divide(STEPS, 0, 1).map((u) => [at(u)[0], at(u)[1]]);
  tube(
    b.paint('lamp', 'cyan', 2),
    divide(STEPS, 0, 1).map((u) => add(archAt(u), [0, -0.17, z * 0.1])),
    0.035,
    3,
  );
  b.paint('glulam', 'oak');
  b.at({ z, yaw: QUARTER_TURN }, () => {
    rib(
      b,
      course((u) => deck(u, -0.1, z)),
      0.16,
      () => 0.26,
    );
    rib(b, course(archAt), 0.2, (u) => lerp(0.16, 0.42, Math.abs(2 * u - 1)));
  });
  for (const u of spread(18, 0, 1).filter((share) => Math.abs(share - 0.5) > 0.15))
    for (const side of SIDES) rod(b, archAt(u), deck(u + side / 36, -0.2, z), 0.04, 3);
}

function drawRailing(b: MeshBuilder, deck: Deck, span: number, z: number): void {
  const line = (up: number): Vec3[] => divide(STEPS, 0, 1).map((u) => deck(u, up, z));
  tube(b.paint('glulam', 'oak'), line(RAIL), 0.04, 3);
  const cover = line(0.12);
  tube(
    paintCover(b),
    cover,
    cover.map(() => b.random.range(0.14, 0.24)),
    4,
  );
  b.paint('shown', 'darkOak', 0.7);
  for (const u of spread(Math.round(span * 1.5), 0, 1))
    rod(b, deck(u, 0, z), deck(u + (u - 0.5) * 0.03, RAIL, z), 0.018, 3);
}

/** An open bridge of bent timber along x, hung with plants and lanterns. Its deck ends at y = 0, and its arches below. */
export const makeGardenBridge = defineProp('gardenBridge', { length: length(20, 6, 60) }, (b, { length: span }) => {
  const deck: Deck = (u, up, z) => [(u - 0.5) * span, Math.sin(u * Math.PI) * span * CAMBER + up, z];
  sheet(b.paint('litBoards', 'larch', 1.5), STEPS, 1, (u, v) => deck(u, -0.1, lerp(-HALF_WIDTH, HALF_WIDTH, v)));
  sheet(b.paint('planks', 'oak'), STEPS, 1, (u, v) => deck(u, 0, lerp(HALF_WIDTH, -HALF_WIDTH, v)));
  for (const side of SIDES) {
    drawTruss(b, deck, span, side * HALF_WIDTH);
    drawRailing(b, deck, span, side * HALF_WIDTH);
  }
  for (const [i, u] of spread(Math.round(span / 1.1), 0.04, 0.96).entries()) {
    const [x, y, z] = deck(u, -0.1, (i % 3 ? -1 : 1) * (HALF_WIDTH + 0.14));
    const vigour = b.random.next();
    if (vigour > 0.2)
      drawFoliage(b, [x, y + 0.35, z * 0.95], 0.15 + vigour * 0.45, 12, b.random.pick(['leaf', 'forest']), 0.8);
    b.at({ x, y, z }, () => (vigour > 0.5 ? drawCreeper(b, vigour ** 2 * 1.5) : drawIcicles(b, 0.7)));
  }
  for (const u of spread(Math.round(span / 4), 0.15, 0.85)) {
    const drop = b.random.range(0.7, 1.3);
    drawPaperLantern(b, deck(u, -0.1, 0), drop, 0.2, 'lantern');
    emit(b, 'halo', deck(u, -0.1 - drop, 0), 1, 'lantern', 1.5);
  }
  const [x, y, z] = deck(0.62, 0, -0.55);
  b.at({ x, y, z, yaw: Math.PI }, () => placePerson(b, ONLOOKER, { activity: 'warm' }));
  const [top, drop] = [span * CAMBER + RAIL, span * ARCH_DROP];
  solidBox(b, [span, top, 2 * HALF_WIDTH], [0, top / 2, 0]);
  for (const side of SIDES) solidBox(b, [span / 4, drop, 2 * HALF_WIDTH], [side * span * 0.375, -drop / 2, 0]);
});
