import * as v from 'valibot';
import { QUARTER_TURN, SIDES } from '../../../core/math.ts';
import { count } from '../../../core/options.ts';
import { placeAnimal } from '../../folk/role.ts';
import { lump } from '../../geometry/curved.ts';
import { prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { tint } from '../../palette.ts';
import { defineProp, length } from '../define-prop.ts';

/** A pigeon. In a street it struts and pecks, and flies from the visitor. */
export const makePigeon = defineProp('makePigeon', { color: v.optional(tint, 'dove') }, (b, { color }) =>
  placeAnimal(b, 'pigeon', color, 'free'),
);

/** A flock that wheels about the origin. */
export const makeBirds = defineProp(
  'makeBirds',
  { count: v.optional(count(1, 40), 7), radius: length(7, 1, 100) },
  (b, { count: birds, radius }) => {
    for (let bird = 0; bird < birds; bird++) {
      const [lag, own, height] = [b.random.range(0, 1.6), radius * b.random.range(0.75, 1.15), b.random.jitter(1.5)];
      const drawBird = (flier: MeshBuilder): void => {
        lump(flier.paint('matte', 'soot'), [0.05, 0.05, 0.2], [0, 0, 0], 4);
        for (const side of SIDES) {
          const drawWing = (wing: MeshBuilder): void =>
            wing.at({ pitch: QUARTER_TURN, scale: [side, 1, 1] }, () =>
              prism(
                wing.paint('matte', 'soot'),
                [
                  [0, -0.07],
                  [0.48, -0.1],
                  [0.2, 0.1],
                  [0, 0.08],
                ],
                -0.005,
                0.005,
              ),
            );
          flier.part({}, drawWing, (wing, { time }) => {
            wing.rotation.z = side * (0.2 + 0.55 * Math.sin(time * 9 + lag * 20));
          });
        }
      };
      b.part({}, drawBird, (flier, { time }) => {
        const turn = (time * 5) / radius - lag;
        flier.position.set(Math.sin(turn) * own, height + Math.sin(turn * 2 + lag) * 0.6, Math.cos(turn) * own);
        flier.rotation.set(0, turn + QUARTER_TURN, -0.4, 'YXZ');
      });
    }
  },
);
