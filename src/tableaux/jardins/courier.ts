import { SIDES, TURN } from '../../core/math.ts';
import { defineProp, LAVISH, length } from '../../visual/decor/define-prop.ts';
import { box } from '../../visual/geometry/boxes.ts';
import { lump, rod, sleeve, tube } from '../../visual/geometry/curved.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { arc } from '../../visual/geometry/outlines.ts';

/** A duct, lit along its lip, round two blades. */
function drawRotor(b: MeshBuilder, sides: number): void {
  sleeve(b.paint('shown', 'snow'), [0.18, -0.035], [0.205, 0.02], sides);
  sleeve(b.paint('neon', 'cyan'), [0.205, 0.02], [0.185, 0.03], sides);
  sleeve(b.paint('shown', 'charcoal'), [0.185, 0.03], [0.18, -0.035], sides);
  b.at({ yaw: b.random.range(0, TURN) }, () => box(b, [0.35, 0.008, 0.04], [0, 0, 0], { omit: ['left', 'right'] }));
}

function drawDrone(b: MeshBuilder, sides: number): void {
  lump(b.paint('shown', 'snow'), [0.17, 0.09, 0.3], [0, 0, 0], sides);
  lump(b.paint('lacquer', 'soot'), [0.1, 0.05, 0.1], [0, 0.02, 0.2]);
  for (const [x, z] of arc(0.46, TURN / 8, TURN * (7 / 8), 3)) {
    rod(b.paint('shown', 'snow'), [0, 0, 0], [x, 0.03, z], [0.04, 0.015], 3);
    b.at({ x, y: 0.05, z }, () => drawRotor(b, sides));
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
export const makeCourier = defineProp('courier', { radius: length(6, 1, 60), ...LAVISH }, (b, { radius, lavish }) => {
  const phase = b.random.range(0, TURN);
  b.part(
    {},
    (drone) => drawDrone(drone, lavish ? 14 : 8),
    (drone, { time }) => {
      const turn = time / radius + phase;
      drone.position.set(Math.sin(turn) * radius * 0.3, Math.sin(time * 0.9 + phase) * 0.12, Math.cos(turn) * radius);
      drone.rotation.set(0.1, Math.atan2(Math.cos(turn) * 0.3, -Math.sin(turn)), 0, 'YXZ');
    },
  );
});
