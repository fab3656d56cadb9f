import { spread, TURN } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { lump, rod } from '../../../../visual/geometry/curved.ts';
import { prism } from '../../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
/** A wind turbine of timber, whose three blades face +z. */
export const makeWindmill = defineProp('windmill', { height: length(20, 5, 100) }, (b, { height }) => {
  const phase = b.random.range(0, TURN);
  b.at({ scale: height }, () => {
    rod(b.paint('glulam', 'birch'), [0, -0.02, 0], [0, 1, 0], [0.024, 0.011], 5);
    lump(b.paint('composite', 'white'), [0.018, 0.018, 0.05], [0, 1, 0.01]);
    const drawBlades = (rotor: MeshBuilder): void => {
      for (const roll of spread(3, 0, TURN))
        rotor.at({ roll }, () =>
          prism(
            rotor.paint('composite', 'white'),
            [
              [-0.008, 0],
              [0.03, 0.09],
              [0, 0.46],
              [-0.012, 0.1],
            ],
            -0.003,
            0.003,
          ),
        );
    };
    b.part({ y: 1, z: 0.055 }, drawBlades, (rotor, { time }) => {
      rotor.rotation.z = time * 0.5 + phase;
    });
  });
});
