import { QUARTER_TURN, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { defineProp } from '../../../../visual/decor/define-prop.ts';
import { drawRing } from '../../../../visual/decor/furniture/ironwork.ts';
import { drawFoliage } from '../../../../visual/decor/plants/plants.ts';
import { box } from '../../../../visual/geometry/boxes.ts';
import { lump, rod, tube } from '../../../../visual/geometry/curved.ts';
import { solidBox } from '../../../../visual/geometry/declare.ts';
import { rib } from '../../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';

/** A bicycle of bent wood along x, with a crate of greens over its front wheel. */
export const makeBicycle = defineProp('bicycle', {}, (b) => {
  const [back, crank, front, seat, head]: Vec3[] = [
    [-0.55, 0.34, 0],
    [-0.08, 0.3, 0],
    [0.58, 0.34, 0],
    [-0.26, 0.86, 0],
    [0.38, 0.88, 0],
  ];
  b.at({ pitch: 0.1 }, () => {
    for (const hub of [back, front]) {
      drawRing(b.paint('matte', 'soot'), hub, 0.33, 0.032, 14);
      for (const turn of spread(3, 0, TURN))
        rod(
          b.paint('gloss', 'white'),
          hub,
          [hub[0] + Math.sin(turn) * 0.31, 0.34 + Math.cos(turn) * 0.31, 0],
          0.014,
          3,
        );
    }
    b.paint('gloss', b.random.pick(['vermilion', 'turquoise', 'mustard']));
    for (const [from, to] of [
      [back, crank],
      [back, seat],
      [crank, seat],
      [crank, head],
      [front, head],
    ])
      rod(b, from, to, 0.026);
    for (const side of SIDES) tube(b.paint('iron'), [head, [0.34, 1.04, 0], [0.24, 1.06, side * 0.28]], 0.016, 3);
    lump(b.paint('leather'), [0.14, 0.04, 0.08], [-0.27, 0.9, 0]);
    box(b.paint('planks', 'pine'), [0.4, 0.24, 0.42], [0.64, 0.84, 0]);
    drawFoliage(b, [0.64, 1, 0], 0.14, 5, 'cabbage', 0.36);
  });
  solidBox(b, [1.8, 1.1, 0.5]);
});

/** Two pairs of skis and their poles, planted in the snow. */
export const makeSkis = defineProp('skis', {}, (b) => {
  const blade: Vec2[] = [
    [0, -0.1],
    [0, 1.45],
    [0.03, 1.62],
    [0.11, 1.74],
  ];
  for (const [i, color] of (['vermilion', 'mustard'] as const).entries()) {
    for (const side of SIDES) {
      b.at({ x: i * 0.5 - 0.25 + side * 0.07, roll: side * 0.05 + i * 0.08, pitch: -0.08 }, () => {
        rib(b.paint('gloss', color), blade, 0.085, () => 0.016);
        box(b.paint('iron'), [0.06, 0.2, 0.05], [0, 0.72, 0.03]);
      });
    }
    rod(b.paint('polished'), [0.5 + i * 0.08, -0.1, 0.1], [0.55 + i * 0.16, 1.2, 0.05], 0.012, 3);
  }
  solidBox(b, [1.2, 1.7, 0.3], [0.1, 0.85, 0]);
});

function drawFox(b: MeshBuilder): void {
  const along = (...points: Vec2[]): Vec3[] => points.map(([z, y]) => [0, y, z]);
  const coat = (): unknown => b.paint('leather', 'orange', 1.5);
  coat();
  tube(
    b,
    along([-0.33, 0.35], [-0.24, 0.36], [0, 0.35], [0.2, 0.36], [0.31, 0.45], [0.36, 0.53]),
    [0.02, 0.12, 0.115, 0.13, 0.095, 0.05],
    7,
  );
  tube(b, along([-0.29, 0.38], [-0.42, 0.31], [-0.58, 0.23], [-0.7, 0.21]), [0.025, 0.08, 0.11, 0.08], 6);
  tube(b.paint('leather', 'white'), along([-0.7, 0.21], [-0.84, 0.23]), [0.08, 0.005], 6);
  lump(b, [0.07, 0.11, 0.06], [0, 0.39, 0.3]);
  for (const side of SIDES) {
    for (const z of [-0.22, 0.2]) {
      const knee: Vec3 = [side * 0.055, 0.17, z + (z < 0 ? -0.05 : 0) + side * 0.02];
      coat();
      rod(b, [side * 0.05, 0.36, z], knee, [0.055, 0.022]);
      rod(b.paint('leather', 'soot'), knee, [side * 0.055, -0.03, z + side * 0.05], 0.02);
    }
  }
  b.at({ y: 0.55, z: 0.37, yaw: QUARTER_TURN * 0.4, scale: 1.25 }, () => {
    coat();
    tube(b, along([-0.08, 0], [-0.02, 0], [0.06, -0.015], [0.17, -0.045]), [0.02, 0.08, 0.05, 0.014], 6);
    for (const side of SIDES) rod(b, [side * 0.04, 0.04, -0.02], [side * 0.07, 0.17, -0.02], [0.04, 0.003]);
    lump(b.paint('leather', 'white'), [0.06, 0.03, 0.08], [0, -0.05, 0.04], 5);
    b.paint('glazed', 'soot');
    for (const at of [[0, -0.043, 0.175], ...SIDES.map((side) => [side * 0.042, 0.024, 0.045] as const)] as const)
      lump(b, [0.014, 0.014, 0.014], at, 4);
  });
}

/** A fox that faces +z, and sways as it scents the air. */
export const makeFox = defineProp('fox', {}, (b) => {
  b.part({}, drawFox, (fox, { time }) => {
    fox.rotation.y = Math.sin(time * 0.7) * 0.05;
  });
  solidBox(b, [0.25, 0.6, 1.2], [0, 0.3, -0.15]);
});
