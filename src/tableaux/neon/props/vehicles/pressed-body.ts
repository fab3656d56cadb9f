import { add, divide, lerp, mix, smoothstep, type Vec3 } from '../../../../core/math.ts';
import { tube } from '../../../../visual/geometry/curved.ts';
import { face } from '../../../../visual/geometry/faces.ts';
import { loft } from '../../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { arc } from '../../../../visual/geometry/outlines.ts';
import type { Tint } from '../../../../visual/palette.ts';
import { ARCH, archAt, endsOf, SILL, waistAt } from './bodywork.ts';
import type { Model } from './car-models.ts';

/** From the sill to the middle of the bonnet: metres in from the widest point, and metres below the waist. */
const PRESSING = [
  [0.07, 0.7],
  [0.01, 0.45],
  [0, 0.26],
  [0.012, 0.2],
  [0.03, 0.09],
  [0.07, 0.025],
  [0.16, -0.005],
  [0.45, -0.035],
  [1, -0.045],
];
/** Metres from either end at which the body has a station, so that its corners are round. */
const CORNER = [0, 0.03, 0.1, 0.24, 0.5];

/** Half of a lower body whose panels are curved, so that lights slide along them. */
export function drawPressedPanels(b: MeshBuilder, model: Model, color: Tint): void {
  const { halfWidth, axles } = model;
  const [[tail], [nose]] = endsOf(model);
  const stations = [
    ...CORNER.flatMap((inset) => [tail + inset, nose - inset]),
    ...divide(4, axles[0] + 0.5, axles[1] - 0.5),
    ...axles.flatMap((axle) => arc(ARCH, 0, Math.PI, 10).map(([z]) => axle + z)),
  ].sort((a, b) => b - a);
  const section = (z: number): Vec3[] => {
    const fromEnd = Math.min(z - tail, nose - z);
    const half = halfWidth - 0.13 * (1 - Math.min(fromEnd / 0.5, 1) ** 0.4);
    return PRESSING.map(([inset, drop], i) => [
      Math.max(half - inset, 0),
      Math.max(waistAt(model, z) - drop, archAt(model, z) + i * 0.004),
      z,
    ]);
  };
  const sections = stations.map(section);
  b.paint('gloss', color);
  loft(
    b,
    PRESSING.map((_, corner) => sections.map((points) => points[corner])),
  );
  face(b, [[0, SILL, nose], ...section(nose)]);
  face(b, [...section(tail).reverse(), [0, SILL, tail]]);
  for (const axle of axles)
    tube(
      b,
      arc(ARCH, 0, Math.PI, 10).map(([z, y]): Vec3 => [halfWidth - 0.025, SILL + y * 1.08, axle + z]),
      0.03,
      5,
    );
}

/** Half of a glasshouse of curved panes in bright frames, under a crowned roof. */
export function drawCurvedGlass(b: MeshBuilder, model: Model, color: Tint): void {
  const { halfWidth, cabin, roof } = model;
  /** The outline of half the glasshouse, from the middle of the windscreen to that of the rear window. */
  const ring = (up: number): Vec3[] => {
    const bulge = Math.sin(up * Math.PI) * 0.035;
    const [front, back] = [lerp(cabin[3], cabin[2], up) + bulge, lerp(cabin[0], cabin[1], up) - bulge];
    const half = halfWidth - lerp(0.08, 0.22, up) + bulge;
    const plan = [
      [0, front + 0.06],
      [half * 0.55, front + 0.03],
      [half - 0.03, front - 0.05],
      [half, front - 0.16],
      [half + 0.015, (front + back) / 2],
      [half, back + 0.3],
      [half - 0.05, back + 0.05],
      [half * 0.55, back],
      [0, back - 0.02],
    ];
    return plan.map(([x, z]) => [x, lerp(waistAt(model, z), roof - 0.04, up), z]);
  };
  const rings = divide(3, 0, 1).map(ring);
  const head = ring(1);
  const between = (from: number, to: number, proud = 0): Vec3[][] =>
    rings.map((points) => points.slice(from, to + 1).map((point) => add(point, [proud, 0, 0])));
  loft(b.paint('pane', 'slateLight').set({ grime: 0.42 }), rings);
  b.paint('gloss', color);
  loft(b, between(2, 3, 0.008));
  loft(b, between(5, 6, 0.008));
  const crown: Vec3 = [0, roof, (cabin[1] + cabin[2]) / 2];
  loft(
    b,
    [0, 0.06, 0.25, 0.99].map((inward) =>
      head.map((point) => add(mix(point, crown, inward), [0, smoothstep(-0.1, 0.25, inward) * 0.05 - 0.025, 0])),
    ),
  );
  for (const edge of [rings[0], head]) tube(b.paint('polished'), edge, 0.014, 3);
}
