import { spread } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import type { Pose } from '../../../layout/layout.ts';
import { edgesOf, gap, type Polygon, type Segment } from '../../../layout/polygon.ts';
import type { OpenGround } from '../../../layout/town/open-ground.ts';
import type { Patch } from '../../../layout/town/patches.ts';
import type { TownLayout } from '../../../layout/town/town-layout.ts';
import { facingOut, inFrame } from './poses.ts';

/** From where a thing is wanted, it is tried so far along the wall each way. */
const NUDGES = [0, 0.7, -0.7, 1.4, -1.4, 2.2, -2.2, 3, -3];

/** A place on a building line, facing the open ground. */
export interface Spot {
  pose: Pose;
  patch: Patch;
  /** The least and the greatest x of its straight length of wall, in its own frame. */
  left: number;
  right: number;
}

function spotOn(edge: Segment, along: number, open: OpenGround): Spot[] {
  const length = gap(...edge);
  const pose = facingOut(edge, along / length);
  const patch = open.patchAt(...inFrame(pose, 0, 0.5));
  return patch ? [{ pose, patch, left: along - length, right: along }] : [];
}

/** Places so far apart along every building line. Each strays by up to a share of that. */
export function spotsAlong(
  { buildingLines, open }: TownLayout,
  spacing: number,
  stray: number,
  random: Random,
): Spot[] {
  const spots: Spot[] = [];
  for (const line of buildingLines) {
    let next = random.range(0, spacing);
    for (const edge of edgesOf(line.toReversed())) {
      const length = gap(...edge);
      for (; next < length; next += spacing * (1 + random.jitter(stray))) spots.push(...spotOn(edge, next, open));
      next -= length;
    }
  }
  return spots;
}

/** Places about so far apart along each side of a square, symmetrical about its middle. */
export const spotsRound = (square: Polygon, { open }: TownLayout, spacing: number): Spot[] =>
  edgesOf(square.toReversed()).flatMap((edge) =>
    spread(Math.round(gap(...edge) / spacing), 0, gap(...edge)).flatMap((along) => spotOn(edge, along, open)),
  );

/** Frames about a spot, ever further along its wall, and so far out from it. */
export function* framesAbout({ pose, left, right }: Spot, out: number): Generator<Pose> {
  for (const along of NUDGES) {
    if (along < left || along > right) continue;
    const [x, z] = inFrame(pose, along, out);
    yield { x, z, yaw: pose.yaw };
  }
}
