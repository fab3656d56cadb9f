import { SIDES, TURN } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { box } from '../../../../visual/geometry/boxes.ts';
import { lump, rod, sleeve, tube } from '../../../../visual/geometry/curved.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { arc } from '../../../../visual/geometry/outlines.ts';

const SEGMENTS = 14;

/** A duct, lit along its lip, round two blades. */
function drawRotor(b: MeshBuilder): void {
  sleeve(b.paint('shown', 'snow'), [0.18, -0.035], [0.205, 0.02], SEGMENTS);
  sleeve(b.paint('neon', 'cyan'), [0.205, 0.02], [0.185, 0.03], SEGMENTS);
  sleeve(b.paint('shown', 'charcoal'), [0.185, 0.03], [0.18, -0.035], SEGMENTS);
  b.at({ yaw: b.random.range(0, TURN) }, () => box(b, [0.35, 0.008, 0.04], [0, 0, 0], { omit: ['left', 'right'] }));
}

function drawDrone(b: MeshBuilder): void {
  lump(b.paint('shown', 'snow'), [0.17, 0.09, 0.3], [0, 0, 0], SEGMENTS);
  lump(b.paint('lacquer', 'soot'), [0.1, 0.05, 0.1], [0, 0.02, 0.2]);
  for (const [x, z] of arc(0.46, TURN / 8, TURN * (7 / 8), 3)) {
    rod(b.paint('shown', 'snow'), [0, 0, 0], [x, 0.03, z], [0.04, 0.015], 3);
    b.at({ x, y: 0.05, z }, () => drawRotor(b));
  }
  b.paint('iron');
  for (const side of SIDES)
    tube(
      b,
      [
        [0, -0.05, 0],
        [side * 0.19, -0.16, 0],
        [side * 0.165, -0.32, 0],
      ],
      0.012,
      3,
    );
  box(b.paint('shown', 'burlap'), [0.32, 0.22, 0.26], [0, -0.3, 0]);
  box(b.paint('shown', 'teal'), [0.06, 0.226, 0.266], [0, -0.3, 0], { omit: ['left', 'right'] });
}

/** A courier drone on four rotors, which carries a parcel round an oval about the origin. */
export const makeCourier = defineProp('courier', { radius: length(6, 1, 60) }, (b, { radius }) => {
  const phase = b.random.range(0, TURN);
  b.part({}, drawDrone, (drone, { time }) => {
    const turn = time / radius + phase;
    drone.position.set(Math.sin(turn) * radius * 0.3, Math.sin(time * 0.9 + phase) * 0.12, Math.cos(turn) * radius);
    drone.rotation.set(0.1, Math.atan2(Math.cos(turn) * 0.3, -Math.sin(turn)), 0, 'YXZ');
  });
});
