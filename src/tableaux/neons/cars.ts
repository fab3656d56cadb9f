import * as v from 'valibot';
import { add, lerp, mix, QUARTER_TURN, SIDES, type Vec2, type Vec3 } from '../../core/math.ts';
import { flag, keyOf } from '../../core/options.ts';
import { defineProp } from '../../visual/decor/define-prop.ts';
import { drawRing } from '../../visual/decor/ironwork.ts';
import { box, ON_WALL } from '../../visual/geometry/boxes.ts';
import { lathe, lump, rod } from '../../visual/geometry/curved.ts';
import { emit, solidBox } from '../../visual/geometry/declare.ts';
import { face, showPicture } from '../../visual/geometry/faces.ts';
import { loft } from '../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { arc } from '../../visual/geometry/outlines.ts';
import { cssOf, linearOf, type Tint, tint } from '../../visual/palette.ts';
import { write } from '../../visual/signs/pen.ts';
import { weathered } from '../../visual/signs/pictures.ts';
import type { Picture } from '../../visual/textures/sign-atlas.ts';

interface Model {
  halfWidth: number;
  /** The top of the body, as [z, y] from the tail to the nose. */
  waist: Vec2[];
  /** Along z: the foot of the rear window, the two ends of the roof, and the foot of the windscreen. */
  cabin: [number, number, number, number];
  roof: number;
  /** Where each pillar between two side windows stands. */
  pillars: number[];
  axles: Vec2;
}

const MODELS = {
  hatchback: {
    halfWidth: 0.77,
    waist: [
      [-1.75, 0.78],
      [-1.68, 0.9],
      [0.75, 0.88],
      [1.62, 0.74],
      [1.76, 0.66],
    ],
    cabin: [-1.68, -1.12, 0.15, 0.78],
    roof: 1.38,
    pillars: [-0.45],
    axles: [-1.2, 1.17],
  },
  saloon: {
    halfWidth: 0.85,
    waist: [
      [-2.25, 0.84],
      [-2.18, 0.92],
      [0.95, 0.9],
      [2.12, 0.78],
      [2.26, 0.7],
    ],
    cabin: [-1.5, -0.98, 0.32, 0.97],
    roof: 1.4,
    pillars: [-0.28],
    axles: [-1.3, 1.42],
  },
  coupe: {
    halfWidth: 0.86,
    waist: [
      [-2.1, 0.87],
      [-2.02, 0.9],
      [0.7, 0.82],
      [1.9, 0.66],
      [2.14, 0.56],
    ],
    cabin: [-1.95, -0.85, -0.1, 0.78],
    roof: 1.2,
    pillars: [-0.72],
    axles: [-1.25, 1.22],
  },
} satisfies Record<string, Model>;

const WHEEL = 0.29;
const ARCH = 0.36;
const SILL = 0.22;

function waistAt({ waist }: Model, z: number): number {
  const next = Math.max(
    1,
    waist.findIndex(([at]) => at >= z - 1e-6),
  );
  const [[from, low], [to, high]] = [waist[next - 1], waist[next]];
  return lerp(low, high, (z - from) / (to - from));
}

/** Half of the lower body, lofted through stations that ride up over each wheel. */
function drawHalfBody(b: MeshBuilder, model: Model, color: Tint): void {
  const { halfWidth, waist, axles } = model;
  const [tail, nose] = [waist[0][0], waist[waist.length - 1][0]];
  const stations = [
    ...waist.map(([z]) => z),
    ...axles.flatMap((axle) => arc(ARCH, 0, Math.PI, 6).map(([z]) => axle + z)),
  ].sort((a, b) => a - b);
  const section = (z: number): Vec3[] => {
    const top = waistAt(model, z);
    const low = Math.max(
      SILL,
      ...axles.map((axle) => SILL + 1.08 * Math.sqrt(Math.max(0, ARCH ** 2 - (z - axle) ** 2))),
    );
    const x = halfWidth - (z === tail || z === nose ? 0.05 : 0);
    const crease = Math.max(low + 0.02, top - 0.2);
    return [
      [x - 0.05 * (crease - low), low, z],
      [x, crease, z],
      [x - 0.03, Math.max(top - 0.04, crease + 0.01), z],
      [x - 0.09, top, z],
      [0, top + 0.035, z],
    ];
  };
  const sections = stations.map(section);
  b.paint('gloss', color);
  const noseFirst = sections.toReversed();
  for (let strip = 0; strip < 4; strip++)
    loft(
      b,
      [strip, strip + 1].map((corner) => noseFirst.map((points) => points[corner])),
    );
  face(b, [[0, SILL, nose], ...section(nose)]);
  face(b, [...section(tail).reverse(), [0, SILL, tail]]);

  b.paint('matte', 'soot');
  box(b, [halfWidth - 0.2, 0.45, nose - tail - 0.2], [halfWidth / 2 - 0.1, 0.4, 0], { omit: ['left', 'top'] });
  box(b, [halfWidth - 0.04, 0.06, nose - tail - 0.1], [halfWidth / 2 - 0.02, SILL - 0.04, 0], { omit: ['left'] });
  box(b, [0.03, 0.06, axles[1] - axles[0] - 2 * ARCH], [halfWidth, 0.5, (axles[0] + axles[1]) / 2]);
  for (const z of [model.cabin[3], ...model.pillars])
    rod(b, [halfWidth - 0.015, 0.28, z - 0.05], [halfWidth - 0.008, waistAt(model, z) - 0.12, z], 0.008, 3);
  box(b, [0.03, 0.03, 0.14], [halfWidth - 0.005, waistAt(model, 0) - 0.14, model.pillars[0] + 0.16]);
  box(b, [0.16, 0.1, 0.05], [halfWidth + 0.02, waistAt(model, model.cabin[3]) + 0.08, model.cabin[3] - 0.18]);
  for (const z of axles) {
    b.at({ x: halfWidth - 0.01, y: WHEEL - 0.01, z, roll: -QUARTER_TURN }, () => {
      lathe(
        b.paint('matte', 'soot'),
        [
          [WHEEL, -0.2],
          [WHEEL, -0.03],
          [WHEEL - 0.04, 0],
          [0.18, -0.01],
        ],
        12,
      );
      lathe(
        b.paint('polished'),
        [
          [0.185, -0.01],
          [0.15, -0.04],
          [0.08, 0],
          [0, 0.01],
        ],
        10,
        { faceted: true },
      );
    });
  }
}

/** Half of the glasshouse: flat panes that lean in to a thin roof, over a seat. */
function drawHalfCabin(b: MeshBuilder, model: Model, color: Tint): void {
  const { halfWidth, cabin, roof, pillars } = model;
  const foot = (z: number): Vec3 => [halfWidth - 0.08, waistAt(model, z), z];
  const head = (z: number): Vec3 => [halfWidth - 0.22, roof, z];
  const centre = ([, y, z]: Vec3): Vec3 => [0, y + 0.025, z];
  const [rear, back, front, screen] = [foot(cabin[0]), head(cabin[1]), head(cabin[2]), foot(cabin[3])];
  b.paint('pane', 'slateLight').grime = 0.4;
  for (const pane of [
    [screen, rear, back, front],
    [centre(screen), screen, front, centre(front)],
    [rear, centre(rear), centre(back), back],
  ])
    face(b, pane);
  b.paint('gloss', color);
  face(
    b,
    [centre(front), front, back, centre(back)].map((point) => add(point, [0, 0.02, 0])),
  );
  rod(b, rear, back, 0.055);
  for (const [from, to] of [
    [back, front],
    [front, screen],
    [front, centre(front)],
    [back, centre(back)],
  ])
    rod(b, from, to, 0.03);
  b.paint('matte', 'soot');
  for (const z of pillars) rod(b, foot(z), head(z), 0.035);
  rod(b, add(centre(screen), [0.08, 0.02, 0]), add(mix(screen, front, 0.22), [-0.2, 0.03, 0.02]), 0.008, 3);
  face(
    b,
    [centre(screen), screen, rear, centre(rear)].map((point) => add(point, [0, 0.02, 0])),
  );
  box(b.paint('sacking', 'granite'), [0.42, 0.26, 0.12], [halfWidth * 0.42, foot(0)[1] + 0.1, pillars[0] + 0.15], {
    bevelled: 'top',
    bevel: 0.04,
  });
  lump(b, [0.11, 0.07, 0.05], [halfWidth * 0.42, foot(0)[1] + 0.28, pillars[0] + 0.13], 5);
}

const numberPlate = (number: string, ground: Tint): Picture =>
  weathered(`plate ${number} ${ground}`, 160, 36, ground, (brush) => {
    brush.fillStyle = cssOf('soot');
    write(brush, number, { x: 80, y: 19, size: 28, width: 146, face: 'modern' });
  });

/** A bumper, lamps and a plate, at the end of a car that lies toward +z. */
function drawEnd(b: MeshBuilder, halfWidth: number, [z, top]: Vec2, front: boolean, lit: boolean): void {
  box(b.paint('matte', 'charcoal'), [2 * halfWidth + 0.04, 0.17, 0.34], [0, 0.37, z - 0.08], {
    bevelled: 'front',
    bevel: 0.035,
  });
  b.at({ y: front ? 0.36 : top - 0.22, z: z + (front ? 0.1 : 0.01) }, () =>
    showPicture(
      b.paint('signs'),
      numberPlate(`${b.random.fork('plate').integer(1000, 9999)} LH 07`, front ? 'white' : 'weld'),
      0.5,
      0.11,
    ),
  );
  const y = top - 0.085;
  if (front) box(b.paint('slats', 'soot'), [2 * halfWidth - 0.2, 0.15, 0.03], [0, y, z], ON_WALL);
  for (const side of SIDES) {
    const [x, color] = [side * (halfWidth - 0.32), front ? 'weld' : 'neonRed'] as const;
    box(b.paint(lit ? 'neon' : 'glazed', color, front ? 1 : 0.22), [0.3, 0.12, 0.05], [x, y, z + 0.01], {
      ...ON_WALL,
      bevelled: 'front',
    });
    box(b.paint('glazed', 'orange'), [0.09, 0.12, 0.05], [side * (halfWidth - 0.11), y, z + 0.005], ON_WALL);
    if (!lit) continue;
    b.declare({
      lamps: [{ position: [x, y, z + 0.4], normal: [0, 0, 1], color: linearOf(color, front ? 14 : 3), radius: 0.4 }],
    });
    emit(b, 'halo', [x, y, z + 0.1], 0.7, color, 1.4);
  }
}

/** A car of the early eighties, facing +z: flat panels, a crease, plastic bumpers and yellow headlamps. */
export const makeCar = defineProp(
  'car',
  { model: v.optional(keyOf(MODELS), 'hatchback'), color: v.optional(tint, 'vermilion'), lit: v.optional(flag, false) },
  (b, { model: name, color, lit }) => {
    const model: Model = MODELS[name];
    const [tail, nose] = [model.waist[0], model.waist[model.waist.length - 1]];
    for (const side of SIDES) {
      b.at({ scale: [side, 1, 1] }, () => {
        drawHalfBody(b, model, color);
        drawHalfCabin(b, model, color);
      });
    }
    drawEnd(b, model.halfWidth, nose, true, lit);
    b.at({ yaw: Math.PI }, () => drawEnd(b, model.halfWidth, [-tail[0], tail[1]], false, lit));
    b.at({ x: 0.32, y: waistAt(model, 0) + 0.04, z: model.cabin[3] - 0.5, pitch: 0.4 }, () =>
      drawRing(b.paint('matte', 'soot'), [0, 0, 0], 0.17, 0.016, 9),
    );
    rod(
      b.paint('polished'),
      [0, model.roof, model.cabin[2] - 0.1],
      [0, model.roof + 0.5, model.cabin[2] - 0.5],
      0.006,
      3,
    );
    if (lit)
      b.at({ x: 0.32, y: waistAt(model, 0), z: model.pillars[0] + 0.34 }, () => {
        lump(b.paint('sacking', 'burlap'), [0.23, 0.17, 0.12], [0, 0.03, 0]);
        lump(b.paint('matte', 'skin'), [0.075, 0.1, 0.085], [0, 0.29, 0.02]);
        lump(b.paint('matte', 'hair'), [0.085, 0.085, 0.09], [0, 0.33, -0.005]);
      });
    solidBox(b, [2 * model.halfWidth + 0.1, model.roof, nose[0] - tail[0] + 0.2]);
  },
);
