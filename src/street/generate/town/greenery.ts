import { centimetres, type Vec2 } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import type { Steps } from '../../../core/steps.ts';
import { between, gap, middleOf, type Polygon } from '../../../layout/polygon.ts';
import type { PropEntry } from '../../street-file.ts';
import { post } from '../prop-shapes.ts';
import type { Fronts } from './fronts.ts';
import { groundOf } from './land.ts';
import { inFrame, pointOf, written } from './poses.ts';
import { spotsAlong } from './spots.ts';
import type { TownOutline } from './town-outline.ts';

/** The ground that a tree needs to itself, in a garden and behind the houses. */
const ROOM = { garden: 1.6, yard: 2.6 };
/** Metres of building line for each tree, and how far behind the line it is tried: of a garden wall, and of houses. */
const BEHIND = { wall: { every: 9, depths: [2.4, 3.6] }, houses: { every: 17, depths: [14, 18, 23, 29] } };
/** A garden that is deeper than this has a second tree. */
const DEEP_GARDEN = 4.5;

/** Trees in the lots that are left unbuilt, behind garden walls, and in the hearts of the blocks. */
export function* plantTrees(
  { layout, land, dress }: TownOutline,
  gardens: readonly Polygon[],
  fronts: Fronts,
  random: Random,
): Steps<PropEntry[]> {
  const trees: PropEntry[] = [];
  const plant = ([x, z]: Vec2, room: number): boolean => {
    const ground = groundOf(post({ x, z }, room));
    if (!land.isFree(ground)) return false;
    land.take(ground);
    const tree = random.pick(dress.trees);
    const height = centimetres(Number(tree.height) * random.range(0.8, 1.1) * (room < ROOM.yard ? 1 : 1.3));
    trees.push({ ...tree, ...written({ x, z, yaw: random.jitter(3) }), height });
    return true;
  };
  for (const garden of gardens) {
    const middle = middleOf(garden);
    plant(middle, ROOM.garden);
    const corner = random.pick(garden);
    if (gap(middle, corner) > DEEP_GARDEN) plant(between(middle, corner, 0.7), ROOM.garden);
  }
  for (const [behind, { every, depths }] of Object.entries(BEHIND))
    for (const { pose } of spotsAlong(layout, every, 0.5, random)) {
      yield;
      const isWall = !fronts.at(pointOf(pose));
      if (isWall === (behind === 'wall'))
        depths.some((depth) => plant(inFrame(pose, 0, -depth), isWall ? ROOM.garden : ROOM.yard));
    }
  return trees;
}
