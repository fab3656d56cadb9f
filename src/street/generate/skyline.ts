import type { Collider } from '../../core/colliders.ts';
import { centimetres, clamp, hundredths, SIDES } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { USUAL_WIDTH } from '../../layout/cross-section.ts';
import { THEMES } from '../../tableaux/themes.ts';
import type { PropEntry, WholeStreet } from '../street-file.ts';
import { shuffled } from './deck.ts';
import { groundOf, isClear } from './obstacles.ts';
import type { Monument, Recipe } from './recipe.ts';

// All here is placed as in a street of the usual length.

export type Placed = PropEntry & { x: number; z: number };

/** The z of the camera on arrival, from which the skyline is composed. */
const EYE = -18;
/** From there: the bearings that show between the houses, and those that show over their roofs. */
const BEARINGS = { between: [-0.17, -0.085, 0, 0.085, 0.17], over: [-0.38, -0.27, 0.27, 0.38], jitter: 0.02 };
/** A monument that is nearer to the clock's bearing than this is hidden by it. */
const BEHIND_THE_CLOCK = 0.07;
/** The bearings close in and spread out with the street's width, within these shares. */
const OPENING = { least: 0.5, most: 2 };
const CLOCK = { tries: 8, scale: [0.95, 1.35] } as const;

export const placed = ({ x = 0, z = 0, ...prop }: PropEntry): Placed => ({ ...prop, x, z });

export const clockOf = ({ landmarks = [] }: WholeStreet): Placed => placed(landmarks[0]);

/** The model's kind of clock, among another street's landmarks. */
export const clockIn = (landmarks: readonly PropEntry[], model: WholeStreet): PropEntry | undefined =>
  landmarks.find(({ kind }) => kind === clockOf(model).kind);

export const mirrored = (prop: Placed, sign: number): Placed => ({
  ...prop,
  x: sign * prop.x + 0,
  ...(typeof prop.yaw === 'number' && { yaw: sign * prop.yaw + 0 }),
});

/** The clock, on either side and at some distance. Where the file leaves it no such place, it keeps the model's. */
export function placeClock(
  { model, skyline }: Recipe,
  width: number,
  obstacles: readonly Collider[],
  random: Random,
): Placed {
  const [usual, { aside, further, radius }] = [clockOf(model), skyline.clock];
  const narrowing = Math.min(width / USUAL_WIDTH, 1);
  const tries = Array.from({ length: CLOCK.tries }, (): Placed => {
    const sign = random.pick(SIDES);
    // On the sun's side it is small and far off, or its shadow would lie down the whole street.
    const againstTheSun = sign * usual.x * THEMES[model.era].light.keyPosition[0] > 0;
    const [scale, away] = againstTheSun ? [CLOCK.scale[0], 1] : [random.range(...CLOCK.scale), random.next()];
    const place = {
      x: centimetres(Math.sign(usual.x) * random.range(...aside) * narrowing),
      // In a narrower street it stands clear of the last roofs.
      z: centimetres(usual.z + further * Math.max(away, 1 - narrowing)),
      scale: hundredths(Number(usual.scale ?? 1) * scale),
    };
    return mirrored({ ...usual, ...place }, sign);
  });
  return tries.find((clock) => isClear(groundOf(clock, radius), obstacles)) ?? usual;
}

/** Each monument at a bearing of its own, the first ones where whoever arrives sees them beside the clock. */
export function placeMonuments(
  monuments: readonly Monument[],
  clock: Placed,
  width: number,
  obstacles: readonly Collider[],
  random: Random,
): Placed[] {
  const opening = clamp(width / USUAL_WIDTH, OPENING.least, OPENING.most);
  const bearings = [...shuffled(BEARINGS.between, random), ...shuffled(BEARINGS.over, random)]
    .map((bearing) => (bearing + random.jitter(BEARINGS.jitter)) * opening)
    .filter((bearing) => Math.abs(bearing - clock.x / (clock.z - EYE)) > BEHIND_THE_CLOCK);
  const taken = [...obstacles];
  return monuments.flatMap(({ prop, far, radius }) => {
    const z = centimetres(random.range(...far));
    const places = bearings.map((bearing): Placed => ({ ...prop, x: centimetres(bearing * (z - EYE)), z }));
    const rank = places.findIndex((place) => isClear(groundOf(place, radius), taken));
    if (rank < 0) return [];
    bearings.splice(rank, 1);
    taken.push(groundOf(places[rank], radius));
    return places[rank];
  });
}
