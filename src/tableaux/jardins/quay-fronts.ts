import { divide, SIDES, spread, type Vec3 } from '../../core/math.ts';
import { drawFoliage } from '../../visual/decor/plants.ts';
import { drawGlazing } from '../../visual/facade/elements/windows.ts';
import { drawPaperLantern, someHome } from '../../visual/facade/garden/trimmings.ts';
import { drawWinterGarden } from '../../visual/facade/garden/winter-garden.ts';
import { box, OPEN_ENDED } from '../../visual/geometry/boxes.ts';
import { drum, rod, tube } from '../../visual/geometry/curved.ts';
import { emit, steadyLight } from '../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { arc } from '../../visual/geometry/outlines.ts';

/** How far a ground floor stands out from its wall. */
const REACH = 1.35;

type QuayFront = (b: MeshBuilder, width: number, height: number) => void;

/** A tea room behind posts that branch into arches. Each arch has its lantern and its table. */
const drawArcade: QuayFront = (b, width, height) => {
  const [half, bay] = [width / 2 - 0.7, (width - 1.4) / 3];
  for (const x of spread(3, -half, half))
    b.at({ x }, () => {
      const opening = { x: 0, y: 0, width: bay - 0.4, height: height - 0.9, rise: 0, reveal: -0.03 };
      b.at({ y: 0.5 }, () =>
        drawGlazing(b, opening, { ...someHome(b, true), room: 'loft', light: 'lantern', brightness: 1.3 }),
      );
      const arch = arc(bay / 2, 0, Math.PI, 8).map(([across, up]): Vec3 => [across, height - bay / 2 + up, REACH]);
      tube(b.paint('litTimber', 'oak', 1.6), arch, 0.06);
      drawPaperLantern(b, [0, height, REACH], 0.55, 0.17, 'lantern');
      emit(b, 'halo', [0, height - 0.55, REACH], 0.8, 'lantern');
      steadyLight(b, [0, 1.9, REACH], 'lantern', 8);
      b.at({ z: 0.7 }, () => {
        drum(b.paint('litTimber'), 0.36, 0.7, 0.75, 8);
        rod(b.paint('iron'), [0, 0, 0], [0, 0.7, 0], 0.03, 3);
      });
    });
  b.paint('litTimber', 'oak', 1);
  for (const x of divide(3, -half, half)) box(b, [0.14, height, 0.14], [x, height / 2, REACH], OPEN_ENDED);
};

/** Palms under cold lamps, behind a bow of glass, between two shrubs. */
const drawHothouse: QuayFront = (b, width, height) => {
  const bow = arc(1, Math.PI, 0, 8).map(([x, out]) => [x * (width / 2 - 0.8), out * REACH] as const);
  drawWinterGarden(b, bow, height, { light: 'turquoise', brightness: 1.3, lamps: 10, mist: 0.15, palms: true });
  for (const side of SIDES) drawFoliage(b, [side * (width / 2 - 0.4), 0.5, 0.7], 0.45, 12, 'forest', 0.8);
};

/** The ground floors of a waterfront, each on a wall along x. */
export const QUAY_FRONTS = [drawArcade, drawHothouse];
