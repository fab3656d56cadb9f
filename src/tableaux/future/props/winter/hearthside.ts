import { GOLDEN_ANGLE, mix, spread, TURN, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { defineProp } from '../../../../visual/decor/define-prop.ts';
import { drawIcicles, drawPaperLantern, paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { drum, lathe, lump, rod, sleeve, spline, tube } from '../../../../visual/geometry/curved.ts';
import { emit, flameLight, solidPost, sound, steadyLight } from '../../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { circle } from '../../../../visual/geometry/outlines.ts';

const BOWL: Vec2[] = [
  [0.26, 0],
  [0.14, 0.2],
  [0.42, 0.32],
  [0.56, 0.52],
  [0.52, 0.52],
  [0.42, 0.42],
];

/** Bark at its foot, char above, and a live tip. */
function drawBurningLog(b: MeshBuilder, foot: Vec3, tip: Vec3): void {
  const [charred, alight] = [mix(foot, tip, 0.35), mix(foot, tip, 0.7)];
  rod(b.paint('shown', 'darkOak'), foot, charred, 0.06, 5);
  rod(b.paint('shown', 'coal', 0.5), charred, alight, [0.06, 0.05], 5);
  rod(b.paint('glow', 'ember', 0.15), alight, tip, [0.05, 0.012], 5);
}

/** A bowl of burning logs and coals, on flagstones that the fire keeps clear. */
export const makeFireBowl = defineProp('fireBowl', {}, (b) => {
  // What glows, however faintly, takes no snow.
  lathe(b.paint('shown', 'soot'), BOWL, 20);
  sleeve(b.paint('glow', 'ember', 0.25), [0.45, 0.44], [0, 0.48], 12);
  for (const [i, out] of spread(26, 0.1, 0.43).entries())
    b.at({ yaw: i * GOLDEN_ANGLE }, () => lump(b.paint('shown', 'coal', 0.4), [0.07, 0.04, 0.055], [0, 0.47, out], 5));
  for (const [x, z] of circle(0.38, 5)) {
    drawBurningLog(b, [x, 0.42, z], [-z * 0.2, 0.76, x * 0.2]);
    emit(b, 'flame', [x * 0.45, 0.5, z * 0.45], b.random.range(0.35, 0.6), 'ember', 0.55);
  }
  drum(b.paint('flagstones', 'limestone'), 0.45, -0.05, 0.04, 16);
  emit(b, 'embers', [0, 0.7, 0], 1.1, 'hearth');
  flameLight(b, [0, 1.15, 0], 'sodium', 50);
  emit(b, 'steam', [0, 1, 0], 0.2, 'white', 0.5);
  sound(b, 'fire');
  solidPost(b, 0.8, 0.7);
});

/** A round counter for hot tea, under a parasol of ribs and a cap of snow. */
export const makeTeaStand = defineProp('teaStand', {}, (b) => {
  const [COUNTER, BRIM, EAVES] = [0.95, 1.6, 2.55];
  sleeve(b.paint('planks', 'larch'), [COUNTER - 0.12, -0.05], [COUNTER - 0.04, 0.95], 12);
  drum(b.paint('glulam'), COUNTER + 0.08, 0.95, 1.02, 12);
  for (const [i, [x, z]] of circle(COUNTER - 0.15, 9).entries()) {
    b.paint('glazed', b.random.pick(['white', 'turquoise', 'weld']));
    if (i % 3) b.at({ x, z }, () => drum(b, 0.05, 1.02, 1.12, 5));
    else {
      lump(b, [0.13, 0.11, 0.13], [x, 1.12, z]);
      rod(b, [x, 1.1, z], [x + 0.2, 1.22, z], 0.02, 3);
      emit(b, 'steam', [x + 0.2, 1.25, z], 0.1, 'white');
    }
  }
  const urn = [0.12, 0.27, 0.3, 0.24, 0.08].map((out, i): Vec2 => [out, 1.02 + i * 0.17]);
  lathe(b.paint('copper'), urn, 8);
  for (const [x, z] of circle(1, 8)) {
    const stem = spline(
      [
        [x * 0.05, 1.6, z * 0.05],
        [x * 0.2, 2.3, z * 0.2],
        [x * 0.8, EAVES + 0.15, z * 0.8],
        [x * BRIM, EAVES - 0.04, z * BRIM],
      ],
      5,
    );
    tube(b.paint('glulam', 'wood'), stem, 0.03, 3);
    drawPaperLantern(b, [x * (BRIM - 0.1), EAVES, z * (BRIM - 0.1)], 0.3, 0.11, b.random.pick(['lantern', 'hearth']));
  }
  const brim: Vec2[] = [
    [0, EAVES + 0.5],
    [BRIM, EAVES],
    [BRIM + 0.02, EAVES + 0.1],
  ];
  lathe(b.paint('glulam', 'larch'), brim, 16);
  const cap: Vec2[] = [
    [BRIM, EAVES + 0.09],
    [BRIM + 0.05, EAVES + 0.2],
    [BRIM * 0.8, EAVES + 0.38],
    [BRIM * 0.35, EAVES + 0.7],
    [0, EAVES + 1.1],
  ];
  lathe(paintCover(b), cap, 16, { swell: (turn) => 1 + 0.025 * Math.sin(turn * 5) });
  for (const yaw of spread(7, 0, TURN))
    b.at({ yaw }, () => b.at({ y: EAVES, z: BRIM - 0.04 }, () => drawIcicles(b, 0.5)));
  for (const [x, z] of circle(1.3, 3)) steadyLight(b, [x, 2, z], 'lantern', 7, 0.6);
  solidPost(b, COUNTER + 0.1, 1.1);
  b.declare({ colliders: [{ kind: 'circle', x: 0, z: 0, radius: BRIM, bottom: 2.15, height: EAVES + 0.8 }] });
});

/** A knee-high lantern for the edge of a path, under its own cap of snow. */
export const makePathLight = defineProp('pathLight', {}, (b) => {
  const band = (from: Vec2, to: Vec2): void => lathe(b, [from, to], 6, { faceted: true });
  b.paint('glulam', 'wood');
  band([0.1, -0.05], [0.09, 0.3]);
  for (const [x, z] of circle(0.1, 3)) rod(b, [x, 0.28, z], [x * 1.2, 0.6, z * 1.2], 0.014, 3);
  band([0, 0.58], [0.2, 0.6]);
  b.paint('gasPane', 'lantern', 2.4);
  band([0.085, 0.3], [0.11, 0.59]);
  lump(paintCover(b), [0.2, 0.09, 0.2], [0, 0.64, 0]);
  emit(b, 'halo', [0, 0.45, 0], 0.4, 'lantern');
  // From higher than the pane, or the light would only graze the snow.
  steadyLight(b, [0, 0.9, 0], 'sodium', 9);
  solidPost(b, 0.14, 0.7);
});
