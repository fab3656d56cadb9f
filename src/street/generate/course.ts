import { centimetres, smoothstep, TURN } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { roominess, USUAL_WIDTH } from '../../layout/cross-section.ts';
import type { GroundEntry } from '../street-file.ts';
import type { Course, Plot } from './recipe.ts';

export type WholeCourse = Course & Required<Pick<Course, 'way'>>;

/** A path leaves this much of a lane to the snow. */
const BESIDE_A_PATH = 0.7;

/** A way that winds about the axis, and is straight by both gates. */
export function windingWay({ half }: Plot, random: Random): WholeCourse['way'] {
  const [phase, reach] = [random.range(0, TURN), random.range(0.5, 1)];
  return (z) => Math.sin(z / 4.2 + phase) * reach * smoothstep(half - 6, half - 11, Math.abs(z));
}

export function withoutTraffic({ way, ground, fixed }: WholeCourse): WholeCourse {
  return {
    way,
    ground: { ...ground, rails: undefined, markings: undefined },
    fixed: fixed?.filter(({ onTrack }) => !onTrack),
  };
}

/** A course written for the usual street, in one of this width: its way straightens, and its litter spreads. */
export function atWidth(course: WholeCourse, width: number): WholeCourse {
  const { way, ground = {} } = course;
  const [room, { path }] = [roominess(width), ground];
  const spreadOut = (patches: GroundEntry['puddles']): GroundEntry['puddles'] =>
    patches?.map((patch) => ({ ...patch, x: centimetres((patch.x * width) / USUAL_WIDTH) }));
  return {
    ...course,
    way: (z) => way(z) * room,
    ground: {
      ...ground,
      puddles: spreadOut(ground.puddles),
      leaves: spreadOut(ground.leaves),
      path: path && {
        x: centimetres(path.x * room),
        winding: centimetres(path.winding * room),
        width: centimetres(Math.min(path.width, width - BESIDE_A_PATH)),
      },
    },
  };
}
