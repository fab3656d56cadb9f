import type { Position } from '../../../core/push-out.ts';
import type { Random } from '../../../core/random.ts';
import type { Steps } from '../../../core/steps.ts';
import { STREET_HALF_WIDTH } from '../../../layout/straight.ts';
import { WEST } from '../../directions.ts';
import { post } from '../prop-shapes.ts';
import type { Scene } from '../recipe.ts';
import { Layer, type TownFloor } from './floor.ts';
import type { Fronts } from './fronts.ts';
import { pointOf, poseOf, written } from './poses.ts';
import { spotsAlong } from './spots.ts';
import type { TownFurnisher } from './town-furnisher.ts';
import type { TownOutline } from './town-outline.ts';

/** No wall is further than this from a lamp, as far as there is room for one. It is looked over every few metres. */
const DARKNESS = { reach: 8, every: 2.5 };
const LANTERN = { kind: 'lantern', reach: 0.45 };
/** The height of its bracket on a house, and on a garden wall. */
const BRACKET = { house: 2.75, wall: 2.15 };

/** Lights what the lamps by the doors and along the kerbs leave dark: from a post, or else from the wall. */
export function* lightDarkPlaces(
  { layout, dress }: TownOutline,
  fronts: Fronts,
  floor: TownFloor,
  furnisher: TownFurnisher,
  random: Random,
): Steps<void> {
  const standard = dress.lamp;
  const lit = new Layer();
  const light = (at: Position): void => lit.add([post(at, DARKNESS.reach)]);
  for (const { isFirst, openings, house } of fronts.all)
    if (isFirst && openings.door && house.entry.lantern !== false) light(openings.door);
  for (const { props } of floor.scenes) if (props[0].kind === standard.kind) light(poseOf(props[0]));

  const scene: Scene = { props: [{ ...standard, x: STREET_HALF_WIDTH - 0.5, yaw: WEST }] };
  for (const spot of spotsAlong(layout, DARKNESS.every, 0, random)) {
    const { pose, patch, left, right } = spot;
    if (lit.meets(post(pose, 0)) || Math.min(-left, right) < 0.5) continue;
    const front = fronts.at(pointOf(pose));
    const isPassage = patch.run?.way.passage;
    const hidesAnOpening = front?.openings.openings.some(
      (opening) => Math.hypot(opening.x - pose.x, opening.z - pose.z) < opening.width / 2 + 0.25,
    );
    if (isPassage || !furnisher.put(scene, spot)) {
      if (hidesAnOpening) continue;
      floor.scenes.push({
        props: [{ ...LANTERN, ...written(pose), y: front || isPassage ? BRACKET.house : BRACKET.wall }],
      });
    }
    light(pose);
    yield;
  }
}
