import * as v from 'valibot';
import { QUARTER_TURN, SIDES } from '../../core/math.ts';
import type { MeshBuilder, Motion } from '../geometry/mesh-builder.ts';
import { ACTIVITIES } from './activities.ts';
import { drawBody } from './body.ts';
import { dressSchema, outfitOf } from './wardrobe.ts';

const SEAT_HEIGHT = 0.53;

/** Someone who belongs to a prop and never leaves it: a driver, a guest at a table. The prop keeps others away. */
export function drawBystander(
  b: MeshBuilder,
  dress: v.InferInput<typeof dressSchema>,
  activity: keyof typeof ACTIVITIES,
  seated = false,
): void {
  const phase = b.random.range(0, 60);
  const body = b.at({ scale: 0.96 }, () => drawBody(b, outfitOf(v.parse(dressSchema, dress))));
  for (const [i, side] of SIDES.entries()) body.arms[i].upper.rotation.z = side * 0.1;
  if (seated) {
    body.hips.position.y = SEAT_HEIGHT;
    for (const { upper, lower } of body.legs) {
      upper.rotation.x = -QUARTER_TURN;
      lower.rotation.x = QUARTER_TURN;
    }
  }
  const posed = [body.torso, ...body.arms.flatMap(({ upper, lower }) => [upper, lower])];
  const motion: Motion = (_, { time }) => {
    // An activity adds to the pose that a gait has set, and there is no gait here.
    for (const joint of posed) joint.rotation.x = 0;
    for (const { lower } of body.arms) lower.rotation.x = seated ? -0.9 : -0.2;
    ACTIVITIES[activity](body, time + phase, 1);
  };
  body.hips.motion = motion;
}
