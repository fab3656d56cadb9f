import * as v from 'valibot';
import { QUARTER_TURN, SIDES, smoothstep } from '../../../core/math.ts';
import { count } from '../../../core/options.ts';
import { lump, rod, tube } from '../../geometry/curved.ts';
import { solidPost } from '../../geometry/declare.ts';
import { prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { tint } from '../../palette.ts';
import { defineProp, length } from '../define-prop.ts';

/** A pigeon that struts about and pecks. */
export const makePigeon = defineProp('makePigeon', { color: v.optional(tint, 'dove') }, (b, { color }) => {
  const phase = b.random.range(0, 30);
  const drawBody = (body: MeshBuilder): void => {
    tube(
      body.paint('matte', color),
      [
        [0, 0.03, -0.19],
        [0, 0.04, -0.08],
        [0, 0.05, 0.02],
        [0, 0.09, 0.07],
        [0, 0.14, 0.08],
      ],
      [0.012, 0.04, 0.058, 0.038, 0.022],
      6,
    );
    lump(body.paint('matte', color, 0.5), [0.024, 0.024, 0.028], [0, 0.15, 0.088], 5);
    for (const side of SIDES) lump(body, [0.018, 0.036, 0.1], [side * 0.042, 0.058, -0.045], 6);
    lump(body, [0.04, 0.007, 0.06], [0, 0.032, -0.16], 4);
    lump(body.paint('glazed', 'teal'), [0.033, 0.028, 0.033], [0, 0.11, 0.075], 6);
    rod(body.paint('matte', 'rose'), [0, 0.148, 0.11], [0, 0.14, 0.135], [0.007, 0.001], 3);
    for (const side of SIDES)
      tube(
        body,
        [
          [side * 0.028, -0.04, 0.035],
          [side * 0.02, -0.04, 0],
          [side * 0.02, 0.02, -0.008],
        ],
        0.005,
        3,
      );
  };
  b.part({ y: 0.045 }, drawBody, (body, { time }) => {
    const pecking = smoothstep(0.3, 0.6, Math.sin(time * 1.3 + phase));
    body.rotation.set(pecking * (0.8 + 0.2 * Math.sin(time * 15)), Math.sin(time * 0.6 + phase) * 1.2, 0, 'YXZ');
  });
  solidPost(b, 0.1, 0.25);
});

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
