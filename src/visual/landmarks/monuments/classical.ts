import type { BufferGeometry, Mesh } from 'three';
import * as v from 'valibot';
import { QUARTER_TURN, SIDES, spread } from '../../../core/math.ts';
import { fields, flag, oneOf, readOptions } from '../../../core/options.ts';
import { Random } from '../../../core/random.ts';
import { defineProp, length } from '../../decor/define-prop.ts';
import {
  drawColumn,
  drawCornice,
  drawParapet,
  drawPediment,
  drawPilaster,
  drawVase,
  PEDIMENT_KINDS,
} from '../../facade/elements/orders.ts';
import { drawArchStones } from '../../facade/elements/stonework.ts';
import { box, founded, ON_WALL, STANDING } from '../../geometry/boxes.ts';
import { lathe, rod } from '../../geometry/curved.ts';
import { solidBox } from '../../geometry/declare.ts';
import { band } from '../../geometry/faces.ts';
import { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { createVisualMaterials } from '../../materials/visual-materials.ts';
import { tint } from '../../palette.ts';
import { closeGate, drawGateBlock, drawInscription, drawLeaves, GATE_ARCH, gateEntries } from './gate.ts';

export const stoneColor = v.optional(tint, 'limestone');
const pedimentKind = v.optional(oneOf(PEDIMENT_KINDS), 'triangular');

/** A pilaster against a wall behind the origin. */
export const makePilaster = defineProp(
  'makePilaster',
  { width: length(0.4, 0.1, 3), height: length(3, 1, 30), color: stoneColor },
  (b, { width, height, color }) => drawPilaster(b.paint('trim', color), width, height),
);

/** A cornice along a wall behind the origin, which is its top. */
export const makeCornice = defineProp(
  'makeCornice',
  { width: length(6, 0.5, 100), reach: length(0.55, 0.1, 3), dentils: v.optional(flag, true), color: stoneColor },
  (b, { width, reach, dentils, color }) => drawCornice(b.paint('trim', color), width, reach, dentils),
);

const pedimentSchema = fields({
  width: length(1.6, 0.2, 60),
  rise: length(0.35, 0.05, 20),
  depth: length(0.25, 0.02, 5),
  kind: pedimentKind,
});

/** A pediment's geometry alone, for any material. It stands on y = 0, against a wall at z = 0. */
export function makePedimentGeometry(options: v.InferInput<typeof pedimentSchema> = {}): BufferGeometry {
  const pediment = readOptions('makePedimentGeometry', pedimentSchema, options);
  const mats = createVisualMaterials();
  const b = new MeshBuilder(mats, new Random('pediment'));
  drawPediment(b.paint('trim'), pediment);
  const { geometry } = b.build().children[0] as Mesh;
  mats.dispose();
  return geometry;
}

/** A classical gate: an arch between paired columns, under an inscription and a pediment. */
export const makePortal = defineProp(
  'makePortal',
  {
    ...gateEntries,
    color: stoneColor,
    doors: v.optional(tint, 'oak'),
    pediment: pedimentKind,
    rusticated: v.optional(flag, false),
  },
  (b, gate) => {
    const { color, pediment: kind, rusticated } = gate;
    const [width, height, thickness, order] = [7, 6, 1.4, 4.45];
    b.paint(rusticated ? 'rusticated' : 'ashlar', color);
    drawGateBlock(b, [width, height, thickness]);
    b.at({ y: GATE_ARCH.y }, () => drawArchStones(b, GATE_ARCH, color, 0.3));
    closeGate(b.paint('wood', gate.doors, 1.3), GATE_ARCH, gate, [width, height, thickness]);
    drawLeaves(b.paint('wood', gate.doors, 1.3), GATE_ARCH, 'gilding');
    b.at({ y: 5.02 }, () => drawInscription(b, gate, color));

    b.paint('trim', color);
    for (const side of SIDES) {
      const x = side * 2.8;
      for (const [y, tall] of [
        [0.4, 1.2],
        [order + 0.6, 1.2],
      ])
        box(b, [1.2, tall, 0.6], [x, y, 0.3], ON_WALL);
      for (const dx of SIDES) b.at({ x: x + dx * 0.31, y: 1, z: 0.31 }, () => drawColumn(b, 0.2, order - 1));
      b.at({ x, y: height, z: 0.6 }, () => drawCornice(b, 1.2, 0.34));
      b.at({ x, y: height, z: 0.2, scale: 1.15 }, () => drawVase(b, 8));
      for (const end of SIDES)
        b.at({ x: x + end * 0.6, y: height, z: 0.3, yaw: end * QUARTER_TURN }, () => drawCornice(b, 0.6, 0.34, false));
      solidBox(b, [1.2, height, 0.6], [x, height / 2, 0.3]);
    }
    b.at({ y: height }, () => drawCornice(b, width, 0.34));
    b.at({ y: height, z: -0.3 }, () => drawPediment(b, { width: 4.6, rise: 0.85, depth: 0.62, kind }));
  },
);

/** A low wall along x, topped by a balustrade or by a railing with gilded spears. */
export const makeGardenWall = defineProp(
  'makeGardenWall',
  { width: length(6, 1, 100), height: length(2.4, 0.4, 8), railing: v.optional(flag, false), color: stoneColor },
  (b, { width, height, railing, color }) => {
    const RAILING = 2.5;
    founded(b.paint('ashlar', color), [width, height, 0.5], 0, STANDING);
    box(b.paint('trim', color), [width, 0.12, 0.64], [0, height + 0.06, 0], { bevelled: 'top' });
    solidBox(b, [width, height + (railing ? RAILING : 1), 0.6]);
    b.at({ y: height + 0.12 }, () => {
      if (!railing) return drawParapet(b, width, color);
      for (const x of spread(Math.round(width / 0.24), -width / 2, width / 2)) {
        rod(b.paint('matte', 'soot'), [x, 0, 0], [x, RAILING, 0], 0.02, 3);
        b.at({ x, y: RAILING }, () =>
          lathe(
            b.paint('gilding'),
            [
              [0, -0.02],
              [0.055, 0.08],
              [0, 0.3],
            ],
            3,
          ),
        );
      }
      for (const y of [0.08, RAILING - 0.55]) b.at({ y, z: 0.03 }, () => band(b.paint('giltScrolls'), width, 0.48));
    });
  },
);
