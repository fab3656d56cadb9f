import { divide, QUARTER_TURN, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawVase } from '../../../visual/facade/elements/orders.ts';
import { drawGlazing } from '../../../visual/facade/elements/windows.ts';
import { drawMansard } from '../../../visual/facade/roofs/mansard.ts';
import { box, OPEN_ENDED, STANDING } from '../../../visual/geometry/boxes.ts';
import { lathe, tube } from '../../../visual/geometry/curved.ts';
import { emit } from '../../../visual/geometry/declare.ts';
import { plate } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { archOutline, circle, rectangle } from '../../../visual/geometry/outlines.ts';
import { drawPedestal } from '../../../visual/landmarks/monuments/pedestals.ts';
import { drawStatue } from '../../../visual/landmarks/monuments/statue.ts';

const BAY = 2.8;

/** A long canal along z, with a gilded figure at its head. */
export const makeCanal = defineProp(
  'canal',
  { length: length(60, 4, 400), width: length(5, 1, 40) },
  (b, { length: span, width }) => {
    b.at({ y: 0.05, pitch: -QUARTER_TURN }, () => plate(b.paint('polished', 'woad', 1.2), rectangle(width, span)));
    for (const side of SIDES) {
      box(b.paint('trim', 'marble'), [0.4, 0.4, span], [(side * width) / 2, 0, 0], STANDING);
      box(b, [width, 0.4, 0.4], [0, 0, (side * span) / 2], STANDING);
      box(b.paint('turf'), [24, 0.2, span + 8], [side * (width / 2 + 13), -0.05, 0], STANDING);
    }
    b.at({ z: 4 - span / 2 }, () => {
      drawPedestal(b, 1.2, 1.6, 'marble');
      b.at({ y: 1.6, yaw: Math.PI, scale: 1.8 }, () => drawStatue(b.paint('gilding')));
      emit(b, 'mist', [0, 1.5, 0], 3, 'white');
    });
  },
);

/** A dome of slate on a square plan, with gilded ribs, under a gilded lantern. */
export function drawSquareDome(b: MeshBuilder, half: number, rise: number): void {
  const shell = divide(6, 0, 1.3).map((turn): Vec2 => [half * Math.SQRT2 * Math.cos(turn), rise * Math.sin(turn)]);
  const [neck, top] = shell[6];
  lathe(b.paint('slate', 'slateLight'), shell, 4, { faceted: true });
  b.paint('gilding');
  for (const yaw of spread(4, 0, TURN))
    b.at({ yaw }, () =>
      tube(
        b,
        shell.map(([out, y]): Vec3 => [0, y, out]),
        half * 0.05,
      ),
    );
  const lantern = [1.2, 1.2, 0.7, 0.7, 0.95, 0.6, 0.12, 0].map(
    (out, i): Vec2 => [out * neck, top + neck * [-0.1, 0.2, 0.25, 1.3, 1.4, 1.9, 2.3, 3.8][i]],
  );
  lathe(b, lantern, 8, { faceted: true });
}

/** One bay of a palace's front: a pier of stone, tall windows, a dormer and a statue. */
function drawPalaceBay(b: MeshBuilder, height: number, floors: number): void {
  box(b.paint('trim'), [0.6, height, 0.4], [BAY / 2, height / 2, 0.2], OPEN_ENDED);
  for (const y of spread(floors, -1.2, height - 1.8)) {
    b.at({ y }, () => {
      plate(b.paint('trim'), archOutline(1.7, 3.35, 0.5), 0.08);
      const pane = { x: 0, y: 0, width: 1.25, height: 2.9, rise: 0, reveal: -0.16 };
      drawGlazing(b, pane, { lit: false, room: 'chamber', panes: 'sash' });
    });
  }
  b.at({ y: height + 1.7 }, () => {
    plate(b.paint('gilding'), circle(0.62, 8), -0.1);
    plate(b.paint('matte', 'night'), circle(0.36, 8), -0.02);
  });
  b.at({ x: BAY / 2, y: height + 0.3, z: 0.2, scale: 1.2 }, () => drawVase(b.paint('trim', 'marble'), 3));
}

/** A palace of brick and stone along x, for the distance: two wings under mansards, and a domed middle. */
export const makePalace = defineProp('palace', {}, (b) => {
  for (const [x, bays, height] of [
    [-6 * BAY, 7, 11],
    [0, 5, 15],
    [6 * BAY, 7, 11],
  ]) {
    const width = bays * BAY;
    b.at({ x, z: x ? 0 : 1.5 }, () => {
      box(b.paint('brick'), [width, height + 3, 10], [0, height / 2 - 1.5, 0], OPEN_ENDED);
      for (const y of [5.2, height]) box(b.paint('trim'), [width + 0.8, 0.6, 11], [0, y, 0], { upright: true });
      b.at({ y: height + 0.3 }, () => {
        drawMansard(b, [width, 4.5, 10], { roofMat: null, roofColor: 'slateLight' });
        if (!x) b.at({ y: 3 }, () => drawSquareDome(b, 3.8, 5));
      });
      for (const along of spread(bays, -width / 2, width / 2))
        b.at({ x: along, z: 5 }, () => drawPalaceBay(b, height, x ? 2 : 3));
      for (const side of SIDES) box(b.paint('brick'), [1, 6.5, 1.6], [side * width * 0.42, height + 3.2, 2], STANDING);
    });
  }
});
