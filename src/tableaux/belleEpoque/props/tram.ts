import { divide, lerp, QUARTER_TURN, SIDES, spread, type Vec2, type Vec3 } from '../../../core/math.ts';
import { USUAL_WIDTH } from '../../../layout/cross-section.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawIronWheel } from '../../../visual/decor/furniture/ironwork.ts';
import { placePerson } from '../../../visual/folk/role.ts';
import { box, OPEN_ENDED, STANDING } from '../../../visual/geometry/boxes.ts';
import { lathe, lump, rod, sheet, sleeve, tube } from '../../../visual/geometry/curved.ts';
import { solidBox, sound, steadyLight, wheel } from '../../../visual/geometry/declare.ts';
import { plate, prism, showPicture } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { arc, archCurve, archOutline } from '../../../visual/geometry/outlines.ts';
import { wall } from '../../../visual/geometry/wall.ts';
import { GAUGE } from '../../../visual/ground/ground-plan.ts';
import { fascia } from '../../../visual/signs/lettered.ts';

const [WIDTH, SALOON, PLATFORM] = [1.95, 4.4, 1.15];
const [FLOOR, WAIST, EAVES] = [0.72, 1.6, 2.75];
const END = SALOON / 2 + PLATFORM;
/** The height of the overhead wire. */
const WIRE = 5.6;

/** A wall of the saloon: a green waist under cream pillars, with lit windows between. */
function drawSide(b: MeshBuilder, span: number, lights: number): void {
  const openings = spread(lights, -span / 2, span / 2).map((x) => ({
    x,
    y: WAIST + 0.08,
    width: span / lights - 0.13,
    height: 0.92,
    rise: 0.12,
    reveal: 0.05,
  }));
  wall(b.paint('enamel', 'engineGreen', 1.6), { width: span, bottom: FLOOR - 0.1, top: WAIST });
  wall(b.paint('enamel', 'cream'), { width: span, bottom: WAIST, top: EAVES, openings });
  b.paint('copper', 'gold');
  for (const y of [FLOOR + 0.1, 1.15, WAIST]) rod(b, [-span / 2, y, 0], [span / 2, y, 0], 0.016, 3);
  b.paint('pane').grime = 0.03;
  for (const { x, y, width, height, rise } of openings)
    b.at({ x, y }, () => plate(b, archOutline(width, height, rise), -0.04));
  b.at({ z: -0.05, yaw: Math.PI }, () =>
    wall(b.paint('wood', 'larch'), {
      width: span,
      bottom: FLOOR,
      top: EAVES,
      openings: openings.map((each) => ({ ...each, reveal: 0 })),
    }),
  );
}

const CREW = { top: 'navy', legs: 'navy', skirt: 'jacket', hat: 'cap', hatColor: 'navy', beard: 'hair' } as const;
const PASSENGERS = [
  { x: 1, z: -1.3, dress: { top: 'plum', skirt: 'jacket', hat: 'picture', hatColor: 'cream' } },
  { x: -1, z: -0.85, dress: { top: 'charcoal', skirt: 'jacket', hat: 'bowler', hatColor: 'soot', beard: 'hair' } },
  { x: -1, z: 0.9, dress: { top: 'rose', hat: 'boater', hatColor: 'straw' } },
] as const;

/** Two benches face to face, under two lamps. */
function drawSaloon(b: MeshBuilder): void {
  for (const side of SIDES) {
    box(b.paint('leather', 'wine'), [0.45, 0.44, SALOON - 0.2], [side * (WIDTH / 2 - 0.3), FLOOR + 0.22, 0], STANDING);
    lump(b.paint('glow', 'candle', 0.8), [0.12, 0.08, 0.12], [0, EAVES - 0.08, side * 1.1]);
    steadyLight(b, [0, EAVES - 0.5, side * 1.1], 'candle', 5);
  }
  for (const { x, z, dress } of PASSENGERS)
    b.at({ x: x * (WIDTH / 2 - 0.32), y: FLOOR, z, yaw: -x * QUARTER_TURN }, () =>
      placePerson(b, dress, { seat: 0.44 }),
    );
}

/** An open platform behind a rounded dash, with a headlamp, a fender and the route's board. */
function drawPlatform(b: MeshBuilder): void {
  const nose = (u: number, y: number, out = 0): Vec3 => [
    -Math.cos(u * Math.PI) * (WIDTH / 2 + out),
    y,
    END - 0.5 + Math.sin(u * Math.PI) * (0.5 + out),
  ];
  b.at({ z: SALOON / 2 }, () => drawSide(b, WIDTH, 3));
  b.paint('enamel', 'engineGreen', 1.6);
  sheet(b, 8, 1, (u, v) => nose(u, lerp(FLOOR - 0.1, WAIST, v)));
  sheet(b, 8, 1, (u, v) => nose(1 - u, lerp(FLOOR, WAIST, v), -0.02));
  b.paint('copper', 'gold');
  for (const y of [FLOOR + 0.1, WAIST])
    tube(
      b,
      divide(8, 0, 1).map((u) => nose(u, y)),
      0.022,
      3,
    );
  for (const u of [0, 0.25, 0.75, 1]) rod(b, nose(u, WAIST), nose(u, EAVES), 0.022);
  b.at({ x: 0.35, y: WAIST + 0.12, z: END - 0.35 }, () => drawIronWheel(b, 0.16, 4, 8));
  b.at({ y: FLOOR, z: END - 0.35 }, () => rod(b, [0.35, 0, 0], [0.35, 1, 0], 0.02));
  b.at({ y: 1.2, z: END - 0.03, pitch: QUARTER_TURN }, () => {
    lathe(
      b,
      [
        [0.15, 0],
        [0.19, 0.14],
        [0.14, 0.14],
      ],
      10,
    );
    sleeve(b.paint('lamp', 'opal', 1.5), [0.15, 0.12], [0, 0.19], 10);
  });
  steadyLight(b, [0, 1.2, END + 0.5], 'candle', 5, 0.7);
  b.paint('wood', 'darkOak');
  for (const y of [0.16, 0.3, 0.44])
    tube(
      b,
      divide(4, 0.1, 0.9).map((u) => nose(u, y, 0.3 - y * 0.5)),
      0.03,
      3,
    );
  for (const u of [0.3, 0.7]) rod(b, nose(u, 0.14, 0.22), nose(u, FLOOR, -0.05), 0.025, 3);
  for (const side of SIDES) box(b, [0.3, 0.04, 0.6], [side * (WIDTH / 2 + 0.02), 0.36, SALOON / 2 + 0.32]);
  b.at({ y: EAVES + 0.32, z: END - 0.22 }, () => {
    box(b.paint('enamel', 'wine'), [1.66, 0.34, 0.05], [0, -0.04, 0]);
    showPicture(b.paint('signs', 'white', 1.4), fascia('Lumières – Jardins', 'wine', 'nouveau'), 1.6, 0.22, 0.035);
  });
}

/** A rounded slab over the whole plan of the car. */
function drawDeck(b: MeshBuilder, y: number, thickness: number, grow: number): void {
  const end = arc(1, 0, Math.PI, 8).map(([x, z]): Vec2 => [x * (WIDTH / 2 + grow), END - 0.5 + z * (0.5 + grow)]);
  b.at({ y, pitch: -QUARTER_TURN }, () => prism(b, [...end, ...end.map(([x, z]): Vec2 => [-x, -z])], 0, thickness));
}

/** An electric tram, along z, with its pole raised to the wire. */
export const makeTram = defineProp('tram', {}, (b) => {
  drawDeck(b.paint('planks', 'darkOak'), FLOOR - 0.12, 0.12, -0.02);
  drawDeck(b.paint('enamel', 'cream'), EAVES, 0.1, 0.1);
  b.at({ y: EAVES + 0.1 }, () => {
    prism(b.paint('zinc', 'limewash'), archCurve(WIDTH, 0.16), -SALOON / 2 - 0.4, SALOON / 2 + 0.4);
    box(b.paint('enamel', 'engineGreen', 1.6), [1, 0.36, SALOON - 0.2], [0, 0.18, 0], STANDING);
    b.at({ y: 0.36 }, () => prism(b.paint('zinc', 'limewash'), archCurve(1.2, 0.1), -SALOON / 2, SALOON / 2));
  });
  rod(b.paint('iron', 'soot'), [0, EAVES + 0.5, 0.4], [0, WIRE, -2.6], [0.045, 0.02]);
  for (const yaw of [0, Math.PI]) {
    b.at({ yaw }, () => {
      drawPlatform(b);
      b.at({ x: WIDTH / 2, yaw: QUARTER_TURN }, () => {
        drawSide(b, SALOON, 5);
        b.at({ y: EAVES + 0.34, z: -0.1 }, () => {
          box(b.paint('enamel', 'navy'), [3.7, 0.46, 0.04]);
          showPicture(b.paint('signs', 'white', 1.3), fascia('Chocolat Séraphin', 'navy', 'nouveau'), 3.6, 0.4, 0.03);
        });
      });
      box(b.paint('plating', 'soot'), [0.06, 0.2, 3], [GAUGE / 2 + 0.12, 0.44, 0]);
      for (const z of [-0.9, 0.9])
        wheel(b, { x: GAUGE / 2, y: 0.36, z }, 0.36, (part) =>
          part.at({ roll: QUARTER_TURN }, () => drawIronWheel(part.paint('iron'), 0.36, 6, 10)),
        );
    });
  }
  drawSaloon(b);
  box(b.paint('matte', 'soot'), [GAUGE - 0.2, 0.45, SALOON], [0, 0.38, 0], OPEN_ENDED);
  sound(b, 'tram', [0, 0.5, 0]);
  // One drives each way, while the other is the conductor.
  for (const yaw of [0, Math.PI])
    b.at({ yaw }, () => b.at({ x: -0.2, y: FLOOR, z: END - 0.75 }, () => placePerson(b, CREW, { activity: 'drive' })));
  solidBox(b, [WIDTH + 0.3, 3.4, 2 * END + 0.4]);
});

/** The tram's wire along z, between two masts, hung from wires that are `width` across. `x` is from the street's axis. */
export const makeTramWire = defineProp(
  'tramWire',
  { length: length(40, 4, 500), width: length(USUAL_WIDTH, 2, 60) },
  (b, { length: span, width, x }) => {
    const spans = divide(Math.ceil(span / 20), 6.4 - span / 2, span / 2 - 15.2);
    const mast = (side: number): Vec3 => [0.25, WIRE - 0.5, (side * span) / 2];
    tube(b.paint('iron', 'soot'), [mast(-1), ...spans.map((z): Vec3 => [0, WIRE, z]), mast(1)], 0.012, 3);
    for (const z of spans)
      tube(
        b,
        [
          [-width / 2 - x, WIRE + 1, z],
          [0, WIRE + 0.03, z],
          [width / 2 - x, WIRE + 1, z],
        ],
        0.01,
        3,
      );
  },
);
