import { divide, lerp, QUARTER_TURN, SIDES, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { noise } from '../../../../core/noise.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { box, STANDING } from '../../../../visual/geometry/boxes.ts';
import { rod, sheet, tube } from '../../../../visual/geometry/curved.ts';
import { solidBox, steadyLight } from '../../../../visual/geometry/declare.ts';
import { face, plate, showPicture } from '../../../../visual/geometry/faces.ts';
import { rib } from '../../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { arc, archCurve } from '../../../../visual/geometry/outlines.ts';
import { lightbox } from '../../../../visual/signs/lettered.ts';

const [FRONT, BACK] = [2.3, -8.6];
const BAYS = 7;
const OPENING = { width: 2.4, height: 3.2 };
/** The share of the height at which the vault springs. */
const SPRING = 0.55;

/** The right side of the vault, by its section from the ground to the ridge. Each pane takes the sky in its own way. */
function drawSide(b: MeshBuilder, section: Vec2[]): void {
  const at = (row: number, z: number): Vec3 => [...section[row], z];
  const stations = divide(BAYS, FRONT, BACK);
  for (let row = 1; row < section.length; row++) {
    for (const [bay, z] of stations.slice(1).entries()) {
      b.paint('pane', 'fluorescent').grime = b.random.next() ** 2 * 0.16;
      face(b, [at(row - 1, stations[bay]), at(row - 1, z), at(row, z), at(row, stations[bay])]);
    }
    rod(b.paint('shown', 'steel'), at(row, FRONT), at(row, BACK), 0.018, 3);
  }
  for (const z of stations.slice(1))
    tube(
      b,
      section.map(([x, y]): Vec3 => [x, y, z]),
      0.03,
      3,
    );
  b.at({ z: FRONT, yaw: QUARTER_TURN }, () => rib(b.paint('glulam', 'birch'), section, 0.16, () => 0.2));
  tube(
    b.paint('lamp', 'cyan', 2.4),
    section.map(([x, y]): Vec3 => [x + 0.12, y + 0.03, FRONT - 0.05]),
    0.025,
    3,
  );
  const last = section.length - 1;
  sheet(paintCover(b), 22, 2, (u, v) => {
    const [x, y] = section[last - 2 + Math.round(v * 2)];
    const slid = v > 0 ? 0 : noise(u, 0, 11, 1, 4);
    const [above, top] = section[last - 1];
    return [
      lerp(x, above, slid) + (v < 1 ? 0.06 : 0),
      lerp(y, top, slid) + (v > 0 ? 0.25 : 0.05),
      lerp(FRONT, BACK, u),
    ];
  });
}

/** The front, with its open arch and its name. */
function drawGable(b: MeshBuilder, outline: Vec2[], door: number): void {
  const [half] = outline[0];
  const head = arc(OPENING.width / 2, Math.PI, 0, 16).map(
    ([x, y]): Vec2 => [x + door, y + OPENING.height - OPENING.width / 2],
  );
  const doorway: Vec2[] = [[head[0][0], 0], ...head, [head[16][0], 0]];
  b.paint('pane', 'fluorescent').grime = 0.04;
  plate(b, [...outline, ...doorway], FRONT);
  plate(b, outline, BACK);
  tube(
    b.paint('glulam', 'birch'),
    doorway.map(([x, y]): Vec3 => [x, y, FRONT]),
    0.06,
  );
  b.paint('shown', 'steel');
  for (const [x, y] of outline) {
    if (x > 0.1 && y > OPENING.height) rod(b, [-x, y, FRONT], [x, y, FRONT], 0.018, 3);
    if (Math.abs(x) < half * 0.7)
      rod(b, [x, Math.abs(x - door) < OPENING.width / 2 ? OPENING.height - 0.3 : 0, FRONT], [x, y, FRONT], 0.018, 3);
  }
  b.at({ x: door, y: OPENING.height + 0.48, z: FRONT + 0.07 }, () => {
    box(b.paint('glulam', 'wood'), [2.5, 0.58, 0.08]);
    showPicture(
      b.paint('screen', 'white', 2.6),
      lightbox('Maison de 1350', 'night', 'candle', 'rounded'),
      2.4,
      0.5,
      0.05,
    );
  });
}

/** A pointed vault of glass round an old house, whose front is the plane z = 0. Its own front has an open arch. */
export const makeVitrine = defineProp(
  'vitrine',
  { width: length(8, 4, 30), height: length(13, 5, 40), door: length(0, -10, 10) },
  (b, { width, height, door }) => {
    const spring = height * SPRING;
    const section = [
      ...divide(4, -0.1, spring)
        .slice(0, -1)
        .map((y): Vec2 => [width / 2, y]),
      ...archCurve(width, height - spring, 6)
        .slice(0, 7)
        .map(([x, y]): Vec2 => [x, y + spring]),
    ];
    for (const side of SIDES) b.at({ scale: [side, 1, 1] }, () => drawSide(b, section));
    drawGable(
      b,
      [
        ...section,
        ...section
          .slice(0, -1)
          .map(([x, y]): Vec2 => [-x, y])
          .reverse(),
      ],
      door,
    );
    // The street's old cobbles are kept with it.
    box(b.paint('road', 'granite'), [width, 0.3, FRONT], [0, -0.135, FRONT / 2], STANDING);
    b.declare({ floors: [{ kind: 'box', x: 0, z: FRONT / 2, halfX: width / 2, halfZ: FRONT / 2, height: 0.015 }] });
    for (const side of SIDES) {
      const [inner, outer] = [door + (side * OPENING.width) / 2, (side * width) / 2];
      solidBox(b, [Math.abs(outer - inner), spring, 0.2], [(inner + outer) / 2, spring / 2, FRONT]);
      solidBox(b, [0.26, spring, FRONT - BACK], [outer, spring / 2, (FRONT + BACK) / 2]);
      for (const [y, z] of [
        [2.4, FRONT - 0.8],
        [5, 0.6],
        [1.6, -1.8],
        [4.6, -2.6],
      ])
        steadyLight(b, [side * width * 0.47, y, z], 'lantern', 34);
    }
    solidBox(b, [width, height - OPENING.height, 0.2], [0, (height + OPENING.height) / 2, FRONT]);
  },
);
