import { divide, lerp, QUARTER_TURN, SIDES, spread, type Vec3 } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawClock } from '../../../visual/decor/furniture/clock.ts';
import { drawGirder, drawIronColumn } from '../../../visual/decor/furniture/ironwork.ts';
import { drawGasLantern } from '../../../visual/decor/lights/gaslight.ts';
import { drawArchStones, drawStringCourse } from '../../../visual/facade/elements/stonework.ts';
import { chanceLit, drawGlazing } from '../../../visual/facade/elements/windows.ts';
import { drawFinial } from '../../../visual/facade/roofs/spire.ts';
import { box, ON_WALL, OPEN_ENDED, STANDING } from '../../../visual/geometry/boxes.ts';
import { lathe, rod, sheet, tube } from '../../../visual/geometry/curved.ts';
import { emit, solidBox, solidPost } from '../../../visual/geometry/declare.ts';
import { face, prism } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { arc, archOutline } from '../../../visual/geometry/outlines.ts';
import { GAUGE } from '../../../visual/ground/ground-plan.ts';
import { drawBase, eachFace, FREESTANDING, solidBlock } from '../../../visual/landmarks/monuments/footing.ts';
import { cssOf } from '../../../visual/palette.ts';
import { rays, ring, strokePath } from '../../../visual/signs/pen.ts';
import { HOURS, weathered, writeRound } from '../../../visual/signs/pictures.ts';
import type { Picture } from '../../../visual/textures/sign-atlas.ts';

const SHED = { radius: 8, spring: 7.5, depth: 22 };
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

const semicircle = (radius: number, z: number): Vec3[] => arc(radius, 0, Math.PI, 16).map(([x, y]) => [x, y, z]);

/** A lattice arch across the shed, about the middle of its springing. */
function drawRib(b: MeshBuilder, z: number, boom: number): void {
  const DEPTH = 0.9;
  b.paint('plating', 'engineGreen');
  for (const radius of [SHED.radius - 0.1, SHED.radius + DEPTH]) tube(b, semicircle(radius, z), boom, 3);
  const web = (u: number, v: number): Vec3 => {
    const radius = SHED.radius + v * DEPTH;
    return [-Math.cos(u * Math.PI) * radius, Math.sin(u * Math.PI) * radius, z];
  };
  sheet(b.paint('lattice', 'engineGreen'), 16, 1, web, { uv: (u, v) => [u * 18, v * 0.5] });
}

/** The glazed end of the shed: a fan of iron bars, whose panes the engines have smoked, some more than others. */
function drawFan(b: MeshBuilder): void {
  const { radius } = SHED;
  for (const [ring, outer] of RINGS.slice(1).entries()) {
    const [low, high] = [RINGS[ring], outer].map((share) => arc(radius * share, 0, Math.PI, PANES_ROUND));
    for (let i = 0; i < PANES_ROUND; i++) {
      b.paint('pane', b.random.pick(['ochre', 'blueWash', 'sageWash'])).grime = b.random.next() ** 3 * 0.7;
      face(
        b,
        [high[i], high[i + 1], low[i + 1], low[i]].map(([x, y]): Vec3 => [x, y, -0.1]),
      );
    }
  }
  b.paint('enamel', 'soot');
  for (const share of RINGS) tube(b, semicircle(radius * share, 0), 0.07, 3);
  for (const [i, [x, y]] of arc(radius, 0, Math.PI, PANES_ROUND).entries())
    rod(b, [x * 0.3, y * 0.3, 0], [x, y, 0], i % 3 ? 0.03 : 0.1, 3);
}

/** Arch after arch under a roof that is glazed along its crown, open at the far end. */
function drawShed(b: MeshBuilder): void {
  const { radius, spring, depth } = SHED;
  b.at({ y: spring }, () => {
    drawFan(b);
    drawRib(b, 0.3, 0.22);
    for (const z of divide(4, -depth, 0).slice(0, -1)) drawRib(b, z, 0.13);
    const vault = (from: number, to: number, inward = false): void =>
      sheet(b, 5, 1, (u, v) => {
        const turn = lerp(from, to, inward ? 1 - u : u) * Math.PI;
        return [-Math.cos(turn) * (radius + 0.9), Math.sin(turn) * (radius + 0.9), -v * depth];
      });
    b.paint('zinc', 'slateLight');
    for (const from of [0, 0.8]) for (const inward of [false, true]) vault(from, from + 0.2, inward);
    b.paint('enamel', 'soot');
    for (const [x, y] of arc(radius + 0.9, 0.2 * Math.PI, 0.8 * Math.PI, 12))
      rod(b, [x, y, 0], [x, y, -depth], 0.06, 3);
    b.paint('pane').grime = 0.15;
    vault(0.2, 0.8);
    b.at({ y: radius + 1, z: 0.3 }, () => drawFinial(b.paint('iron'), 2.2));
  });
  for (const z of [0.2, -depth / 2, -depth])
    b.at({ y: spring - 1.2, z }, () => drawGirder(b, 2 * radius, 1.2, 'engineGreen'));
  for (const x of spread(4, -radius, radius)) {
    for (const z of [0, -depth / 2]) b.at({ x, z }, () => drawIronColumn(b.paint('enamel'), 0.22, spring - 1.2));
    b.at({ x: x + 2, y: spring - 2.6, scale: 1.4 }, () => {
      if (x + 2 > radius - 1) return;
      rod(b.paint('iron', 'soot'), [0, 0.9, 0], [0, 1.1, 0], 0.02, 3);
      drawGasLantern(b, 14);
    });
  }
}

/** A platform down one side of the shed, with a rake of carriages along it. A terminus has a track on its axis, and none beyond its front. */
function drawPlatform(b: MeshBuilder, isTerminus: boolean): void {
  const [CARRIAGE, track] = [5.6, -2.2];
  box(b.paint('flagstones', 'granite', 0.6), [4.4, 0.9, SHED.depth], [-5.6, 0.3, -SHED.depth / 2], STANDING);
  const ahead = isTerminus ? -0.5 : 6;
  for (const x of [track, isTerminus ? 0 : 1])
    for (const side of SIDES)
      box(
        b.paint('polished'),
        [0.07, 0.12, SHED.depth + ahead],
        [x + (side * GAUGE) / 2, isTerminus ? 0.02 : -0.04, (ahead - SHED.depth) / 2],
        STANDING,
      );
  for (const z of spread(3, -3 * (CARRIAGE + 0.6) - 1, -1)) {
    b.at({ x: track, y: 0.8, z }, () => {
      prism(b.paint('plating', 'wine', 1.4), archOutline(2.2, 2.4, 0.35), -CARRIAGE / 2, CARRIAGE / 2);
      box(b.paint('matte', 'soot'), [1.6, 0.9, CARRIAGE - 1], [0, -0.45, 0], OPEN_ENDED);
      const light = { x: 0, y: 0, width: 0.6, height: 0.75, rise: 0.2, reveal: -0.02 };
      const glaze = (): void => drawGlazing(b, light, { lit: true, room: 'parlour', panes: 'plate' });
      for (const x of [-0.55, 0.55]) b.at({ x, y: 1.1, z: CARRIAGE / 2 }, glaze);
      for (const along of spread(5, -CARRIAGE / 2, CARRIAGE / 2))
        b.at({ x: 1.1, y: 1.1, z: along, yaw: QUARTER_TURN }, glaze);
    });
  }
  for (const z of [-5, -11]) emit(b, 'steam', [2.5, 0, z], 1.1, 'white');
}

/** What is needed by those who walk round the station and into it: windows in its flanks, and all that is in their way. */
function drawSurrounds(b: MeshBuilder): void {
  const { radius, spring, depth } = SHED;
  const [PIER, middle] = [2, 0.7 - depth / 2];
  const light = { x: 0, y: 0, width: 1.5, height: 3.8, rise: 0.75, reveal: -0.02 };
  for (const side of SIDES)
    b.at({ x: side * (radius + 1), z: middle }, () => {
      solidBlock(b, [PIER + 0.3, spring, depth]);
      eachFace(b, [PIER, depth], (across, face) => {
        drawBase(b, across, 'sandstone');
        for (const y of [spring - 1.2, spring + 1.15]) drawStringCourse(b, across, y, 'sandstone');
        if (face % 2 === 0) return;
        for (const x of divide(5, 0.5 - across / 2, across / 2 - 0.5))
          box(b.paint('millBrick', 'sootBrick'), [0.7, spring + 1, 0.1], [x, (spring + 1) / 2, 0.05], ON_WALL);
        for (const x of spread(5, 0.5 - across / 2, across / 2 - 0.5))
          b.at({ x, y: 1.7 }, () => {
            drawGlazing(b, light, { lit: chanceLit(b), room: 'workshop', panes: 'iron', brightness: 0.4 });
            b.at({ z: 0.1 }, () => drawArchStones(b, light, 'sandstone'));
          });
      });
    });
  for (const x of spread(4, -radius, radius)) for (const z of [0, -depth / 2]) solidPost(b, 0.35, spring, x, z);
  // The platform, and the carriages along it.
  solidBox(b, [6.8, 3.2, depth], [-4.5, 1.6, -depth / 2]);
}

/** The station: an iron and glass gable between two brick piers, with the railway's clock. */
export const makeStation = defineProp('station', FREESTANDING, (b, { freestanding }) => {
  if (freestanding) drawSurrounds(b);
  drawShed(b);
  drawPlatform(b, freestanding);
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
