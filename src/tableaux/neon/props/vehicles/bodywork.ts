import { add, lerp, mix, QUARTER_TURN, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { box } from '../../../../visual/geometry/boxes.ts';
import { lathe, lump, rod } from '../../../../visual/geometry/curved.ts';
import { wheel } from '../../../../visual/geometry/declare.ts';
import { face } from '../../../../visual/geometry/faces.ts';
import type { MeshBuilder, Placement } from '../../../../visual/geometry/mesh-builder.ts';
import type { Model } from './car-models.ts';

const WHEEL = 0.29;
export const ARCH = 0.36;
export const SILL = 0.22;

/** The top of the body at its tail and at its nose, as [z, y]. */
export const endsOf = ({ waist }: Model): [Vec2, Vec2] => [waist[0], waist[waist.length - 1]];

export function waistAt({ waist }: Model, z: number): number {
  const next = Math.max(
    1,
    waist.findIndex(([at]) => at >= z - 1e-6),
  );
  const [[from, low], [to, high]] = [waist[next - 1], waist[next]];
  return lerp(low, high, (z - from) / (to - from));
}

/** The height of the body's lower edge, which rides up over each wheel. */
export const archAt = ({ axles }: Model, z: number): number =>
  SILL + 1.08 * Math.sqrt(Math.max(0, ...axles.map((axle) => ARCH ** 2 - (z - axle) ** 2)));

/** A wheel about the origin, whose hub faces +x. */
function drawTyre(b: MeshBuilder): void {
  b.at({ roll: -QUARTER_TURN }, () => {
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

export const drawWheel = (b: MeshBuilder, placement: Placement): void => wheel(b, placement, WHEEL, drawTyre);

/** Half of a chassis: a floor, a door's seams and handle, a mirror and two wheels. */
export function drawHalfChassis(b: MeshBuilder, model: Model): void {
  const { halfWidth, axles } = model;
  const [[tail], [nose]] = endsOf(model);
  b.paint('matte', 'soot');
  box(b, [halfWidth - 0.2, 0.45, nose - tail - 0.2], [halfWidth / 2 - 0.1, 0.4, 0], { omit: ['left', 'top'] });
  box(b, [halfWidth - 0.04, 0.06, nose - tail - 0.1], [halfWidth / 2 - 0.02, SILL - 0.04, 0], { omit: ['left'] });
  box(b, [0.03, 0.06, axles[1] - axles[0] - 2 * ARCH], [halfWidth, 0.5, (axles[0] + axles[1]) / 2]);
  for (const z of [model.cabin[3], ...model.pillars])
    rod(b, [halfWidth - 0.015, 0.28, z - 0.05], [halfWidth - 0.008, waistAt(model, z) - 0.12, z], 0.008, 3);
  box(b, [0.03, 0.03, 0.14], [halfWidth - 0.005, waistAt(model, 0) - 0.14, model.pillars[0] + 0.16]);
  box(b, [0.16, 0.1, 0.05], [halfWidth + 0.02, waistAt(model, model.cabin[3]) + 0.08, model.cabin[3] - 0.18]);
  for (const z of axles) drawWheel(b, { x: halfWidth - 0.01, y: WHEEL - 0.01, z });
}

const centre = ([, y, z]: Vec3): Vec3 => [0, y + 0.025, z];

/** Half of a cabin: its pillars, a wiper and a seat. */
export function drawHalfCabin(b: MeshBuilder, model: Model): void {
  const { halfWidth, cabin, roof, pillars } = model;
  const foot = (z: number): Vec3 => [halfWidth - 0.08, waistAt(model, z), z];
  const [rear, screen] = [foot(cabin[0]), foot(cabin[3])];
  const front: Vec3 = [halfWidth - 0.22, roof, cabin[2]];
  b.paint('matte', 'soot');
  for (const z of pillars) rod(b, foot(z), [halfWidth - 0.22, roof - 0.02, z], 0.035);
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
