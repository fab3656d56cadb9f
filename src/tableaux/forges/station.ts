import { SIDES, spread, type Vec3 } from '../../core/math.ts';
import { drawClock } from '../../visual/decor/clock.ts';
import { defineProp } from '../../visual/decor/define-prop.ts';
import { drawGirder, drawIronColumn } from '../../visual/decor/ironwork.ts';
import { drawGlazing } from '../../visual/facade/elements/windows.ts';
import { drawFinial } from '../../visual/facade/roofs/spire.ts';
import { box, STANDING } from '../../visual/geometry/boxes.ts';
import { lathe, rod, sheet, tube } from '../../visual/geometry/curved.ts';
import { face, prism } from '../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { arc } from '../../visual/geometry/outlines.ts';
import { wall } from '../../visual/geometry/wall.ts';
import { cssOf } from '../../visual/palette.ts';
import { rays, ring, strokePath } from '../../visual/signs/pen.ts';
import { HOURS, weathered, writeRound } from '../../visual/signs/pictures.ts';
import type { Picture } from '../../visual/textures/sign-atlas.ts';

const SHED = { radius: 8, spring: 7.5, depth: 16 };
const RINGS = [0.3, 0.52, 0.7, 0.86, 1];
const PANES_ROUND = 36;
const DIAL = { y: 11, radius: 1.75 };

const stationDial: Picture = weathered('station dial', 512, 512, 'cream', (brush) => {
  strokePath(
    brush,
    cssOf('soot'),
    7,
    `${ring(256, 256, 246)}${ring(256, 256, 222)}${ring(256, 256, 132)}${rays(256, 256, 222, 246, 60)}`,
  );
  strokePath(brush, cssOf('soot'), 3, `${ring(256, 256, 60)}${rays(256, 256, 60, 132, 12)}`);
  brush.fillStyle = cssOf('soot');
  writeRound(brush, HOURS, 174, 84);
});

/** The glazed end of the train shed: a fan of iron ribs, over a girder on columns. */
function drawGable(b: MeshBuilder): void {
  const { radius, spring } = SHED;
  const half = (reach: number, z: number): Vec3[] => arc(reach, 0, Math.PI, 20).map(([x, y]) => [x, y, z]);
  b.at({ y: spring }, () => {
    for (const [ring, outer] of RINGS.entries()) {
      const [low, high] = [RINGS[ring - 1] ?? 0, outer].map((share) => arc(radius * share, 0, Math.PI, PANES_ROUND));
      for (let i = 0; i < PANES_ROUND; i++) {
        // The sky shows through the far end of the shed, and through more or less soot.
        b.paint('lamp', b.random.pick(['ochre', 'straw', 'blueWash']), b.random.range(0.05, 0.2));
        face(
          b,
          [high[i], high[i + 1], low[i + 1], low[i]].slice(0, ring ? 4 : 3).map(([x, y]): Vec3 => [x, y, -0.1]),
        );
      }
    }
    b.paint('enamel', 'soot');
    for (const share of RINGS) tube(b, half(radius * share, 0), 0.07, 3);
    for (const [i, [x, y]] of arc(radius, 0, Math.PI, PANES_ROUND).entries())
      rod(b, [x * 0.3, y * 0.3, 0], [x, y, 0], i % 3 ? 0.035 : 0.1, 3);
    b.paint('plating', 'engineGreen');
    for (const reach of [radius - 0.1, radius + 0.9]) tube(b, half(reach, 0.3), 0.2);
    const rim = (u: number, v: number): Vec3 => [
      -Math.cos(u * Math.PI) * (radius + v * 0.9),
      Math.sin(u * Math.PI) * (radius + v * 0.9),
      0.3,
    ];
    sheet(b.paint('lattice', 'engineGreen'), 20, 1, rim, { uv: (u, v) => [u * 18, v * 0.5] });
    prism(b.paint('zinc', 'slateLight'), arc(radius + 0.1, 0, Math.PI, 20), -SHED.depth, -0.2, 'none');
    b.at({ y: radius + 1, z: 0.3 }, () => drawFinial(b.paint('iron'), 2.2));
  });
  b.at({ y: spring - 1.2, z: 0.2 }, () => drawGirder(b, 2 * radius, 1.2, 'engineGreen'));
  for (const x of spread(4, -radius, radius)) b.at({ x }, () => drawIronColumn(b.paint('enamel'), 0.22, spring - 1.2));
  const arches = spread(5, -radius, radius).map((x) => ({ x, y: 0, width: 2.2, height: 5.6, rise: 1.1, reveal: 0.4 }));
  b.at({ z: -2 }, () => {
    wall(b.paint('millBrick'), { width: 2 * radius, bottom: -0.3, top: spring, openings: arches });
    for (const arch of arches)
      b.at({ x: arch.x }, () => drawGlazing(b, arch, { lit: true, room: 'garret', panes: 'iron', brightness: 0.9 }));
  });
}

/** The station: an iron and glass gable between two brick piers, with the railway's clock. */
export const makeStation = defineProp('station', {}, (b) => {
  drawGable(b);
  for (const side of SIDES) {
    b.at({ x: side * (SHED.radius + 1) }, () => {
      box(
        b.paint('millBrick'),
        [2, SHED.spring + 1.5, SHED.depth],
        [0, (SHED.spring + 1) / 2, 0.7 - SHED.depth / 2],
        STANDING,
      );
      b.at({ y: SHED.spring + 1.2, z: -0.3 }, () =>
        lathe(
          b.paint('stoneLight', 'sandstone'),
          [
            [1.4, -0.3],
            [1.75, 0.1],
            [1.75, 0.3],
            [0, 1.5],
          ],
          4,
          { faceted: true },
        ),
      );
    });
  }
  b.at({ y: DIAL.y, z: 0.2 }, () =>
    drawClock(b.paint('copper', 'bronze'), DIAL.radius, stationDial, [
      { length: 0.55, period: 12, color: 'soot' },
      { length: 0.9, period: 1, color: 'soot' },
    ]),
  );
});
