import { centimetres, QUARTER_TURN } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import type { Steps } from '../../../core/steps.ts';
import type { PropEntry } from '../../street-file.ts';
import { WALL_AROUND } from '../furnisher.ts';
import { STRETCH } from '../stretches.ts';
import { bandOver, Layer, type TownFloor } from './floor.ts';
import type { Fronts } from './fronts.ts';
import { ahead, inFrame, pointOf, written } from './poses.ts';
import { framesAbout, spotsAlong } from './spots.ts';
import type { TownOutline } from './town-outline.ts';

/** The widest way that a lane's spans cross, and the widest that any does. */
const WIDEST = { lane: 9, street: 17 };
/** The least length of way between two spans, and how many are tried for in a stretch. */
const SPACING = { least: 5, count: 3 };
/** A bridge is a landmark, and is not met at every turn. */
const BRIDGES = 0.3;
/** Each end is let into its wall. */
const LET_IN = 0.1;

/** Slings lines and bridges from front to front, where both are tall enough and nothing stands between. */
export function* slingSpans(
  { layout, recipe, shapes }: TownOutline,
  spans: readonly PropEntry[],
  fronts: Fronts,
  floor: TownFloor,
  random: Random,
): Steps<void> {
  const slung = new Layer();
  const isBridge = new Map(spans.map((span) => [span, shapes.placed(span, 'colliders').length > 0]));
  for (const spot of spotsAlong(layout, (2 * STRETCH) / SPACING.count, 0.5, random)) {
    yield;
    const { width = Infinity, passage } = spot.patch.run?.way ?? {};
    const choice = width <= WIDEST.lane ? recipe.lane.spans : spans;
    if (passage || width > WIDEST.street || choice.length === 0) continue;
    const span = random.pick(choice);
    if (isBridge.get(span) && !random.chance(BRIDGES)) continue;
    const height = span.y ?? Number(span.height);
    for (const frame of framesAbout(spot, 0)) {
      const [ends, middle] = [[pointOf(frame), inFrame(frame, 0, width)] as const, ahead(frame, width / 2)];
      const top = layout.groundAt(middle.x, middle.z) + height + WALL_AROUND.above;
      const holds = ends.every((end) => {
        const front = fronts.at(end, WALL_AROUND.beside);
        // The upper floors of a stepped house stand far behind its front.
        return front && front.openings.eaves > top && front.house.entry.front !== 'steps';
      });
      const air = bandOver(ends, 1, height + 1, height - 2);
      if (!holds || floor.solids.meets(air) || slung.meets(bandOver(ends, SPACING.least))) continue;
      slung.add([bandOver(ends, 0)]);
      const pose = written({ ...middle, yaw: middle.yaw + QUARTER_TURN });
      floor.scenes.push({ props: [{ ...span, ...pose, length: centimetres(width + 2 * LET_IN) }] });
      break;
    }
  }
}
