import { QUARTER_TURN, SIDES, spread, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { defineProp } from '../../../../visual/decor/define-prop.ts';
import { placePerson } from '../../../../visual/folk/role.ts';
import { box, OPEN_ENDED } from '../../../../visual/geometry/boxes.ts';
import { rod, tube } from '../../../../visual/geometry/curved.ts';
import { emit, solidBox, sound, steadyLight } from '../../../../visual/geometry/declare.ts';
import { plate, showPicture } from '../../../../visual/geometry/faces.ts';
import { loft } from '../../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { arc, circle } from '../../../../visual/geometry/outlines.ts';
import { linearOf } from '../../../../visual/palette.ts';
import { lightbox } from '../../../../visual/signs/lettered.ts';
import { drawWheel } from './bodywork.ts';

const [HALF_WIDTH, HALF_LENGTH, CORNER] = [1.2, 4.4, 0.4];
const LEVELS = { skirt: 0.36, floor: 0.7, belt: 1.35, head: 2.45, roof: 2.98 };

/** Its plan with round corners, at a height. It runs to the right as seen from outside, and ends where it starts. */
function ring(y: number, inset = 0): Vec3[] {
  const points = [0, 1, 2, 3].flatMap((corner) =>
    arc(CORNER - inset, corner * QUARTER_TURN, (corner + 1) * QUARTER_TURN, 4).map(
      ([z, x]): Vec3 => [
        x + (corner < 2 ? 1 : -1) * (HALF_WIDTH - CORNER),
        y,
        z + (corner % 3 ? -1 : 1) * (HALF_LENGTH - CORNER),
      ],
    ),
  );
  return [...points, points[0]];
}

function drawShell(b: MeshBuilder): void {
  const { skirt, belt, head, roof } = LEVELS;
  loft(b.paint('gloss', 'teal', 1.4), [ring(skirt, 0.04), ring(0.8), ring(belt, 0.01)]);
  loft(b.paint('pane', 'fluorescent'), [ring(belt, 0.02), ring(head, 0.07)]);
  loft(b.paint('enamel', 'cream'), [
    ring(head, 0.05),
    ring(roof - 0.2, 0.07),
    ring(roof - 0.05, 0.18),
    ring(roof, 0.39),
  ]);
  box(b, [2 * (HALF_WIDTH - 0.38), 0.1, 2 * (HALF_LENGTH - 0.38)], [0, roof - 0.03, 0]);
  for (const y of [0.8, belt, head]) tube(b.paint('polished'), ring(y, y === head ? 0.04 : 0), 0.022, 3);
  tube(b.paint('matte', 'charcoal'), ring(skirt + 0.06, -0.01), 0.08);
  for (const side of SIDES)
    b.at({ scale: [side, 1, 1] }, () => {
      b.paint('enamel', 'cream');
      for (const z of spread(7, -4.65, 4.65))
        box(b, [0.07, head - belt, 0.12], [HALF_WIDTH - 0.06, (head + belt) / 2, z], OPEN_ENDED);
      for (const z of [-2.4, 2.7]) drawWheel(b, { x: HALF_WIDTH + 0.03, y: 0.44, z, scale: 1.55 });
    });
}

function drawSaloon(b: MeshBuilder): void {
  const { floor, head } = LEVELS;
  const inside: Vec2 = [2 * HALF_WIDTH - 0.2, 2 * HALF_LENGTH - 0.3];
  box(b.paint('matte', 'charcoal'), [inside[0], 0.3, inside[1]], [0, floor - 0.15, 0]);
  // Seen only from within: its lining, under the ceiling's tubes.
  loft(
    b.paint('shown', 'blueWash', 1.2),
    [ring(head + 0.1, 0.1), ring(floor, 0.1)].map((points) => points.slice(5, 15)),
  );
  box(b.paint('lamp', 'fluorescent', 0.3), [inside[0], 0.04, inside[1]], [0, head + 0.05, 0]);
  for (const z of spread(7, -3.8, 2.6))
    for (const side of SIDES) {
      box(b.paint('shown', 'pumpkin', 0.8), [0.75, 0.6, 0.1], [side * 0.66, 1.4, z], { bevelled: 'top', bevel: 0.04 });
      rod(b.paint('polished'), [side * 0.28, floor, z], [side * 0.28, head, z], 0.015, 3);
    }
  b.at({ x: 0.6, y: floor + 0.25, z: 3.4 }, () =>
    placePerson(b, { top: 'woad', skirt: 'jacket', hat: 'cap', hatColor: 'navy' }, { activity: 'drive', seat: 0.45 }),
  );
  b.at({ x: -0.6, y: floor + 0.1, z: 2.4 }, () =>
    placePerson(b, { top: 'fuchsia', skirt: 'blouson', hat: 'mane', hatColor: 'straw' }, { seat: 0.45 }),
  );
  for (const z of [-2.6, 0.4, 3.6]) steadyLight(b, [0, 2.1, z], 'opal', 5);
}

function drawFace(b: MeshBuilder): void {
  b.at({ y: 2.63 }, () =>
    showPicture(b.paint('screen', 'white', 2), lightbox('84  Les Usines', 'night', 'weld'), 1.5, 0.28),
  );
  box(b.paint('slats', 'steel'), [0.9, 0.3, 0.04], [0, 1.04, 0]);
  for (const side of SIDES) {
    const lamp: Vec3 = [side * 0.72, 0.95, 0.4];
    b.at({ x: lamp[0], y: lamp[1] }, () => plate(b.paint('neon', 'weld'), circle(0.11, 10), 0.03));
    b.declare({ lamps: [{ position: lamp, normal: [0, 0, 1], color: linearOf('weld', 14), radius: 0.4 }] });
    emit(b, 'halo', lamp, 0.8, 'weld', 1.4);
    rod(b.paint('matte', 'soot'), [side * 0.5, LEVELS.belt, 0.02], [side * 0.5 + 0.3, 2, 0], 0.012, 3);
    box(b, [0.14, 0.32, 0.05], [side * (HALF_WIDTH + 0.1), 2.1, -0.2]);
  }
}

/** A green and cream town bus with its lights on, facing +z. */
export const makeBus = defineProp('bus', {}, (b) => {
  sound(b, 'motor', [0, 0.6, -3]);
  drawShell(b);
  drawSaloon(b);
  b.at({ z: HALF_LENGTH }, () => drawFace(b));
  for (const side of SIDES) box(b.paint('neon', 'neonRed', 0.25), [0.14, 0.3, 0.05], [side * 0.75, 1.05, -HALF_LENGTH]);
  solidBox(b, [2 * HALF_WIDTH + 0.1, LEVELS.roof, 2 * HALF_LENGTH + 0.1]);
});
