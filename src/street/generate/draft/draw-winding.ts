import { clamp } from '../../../core/math.ts';
import { Deck } from '../deck.ts';
import { type Arm, drawArm } from './arms.ts';
import { showsClock } from './arrival.ts';
import { drawCourts } from './courts.ts';
import type { Drafting, Outcome } from './drafting.ts';
import { drawHeart, type Mouth } from './heart.ts';
import { bearing } from './plane.ts';
import { fitted } from './plots.ts';
import type { Route } from './sketch.ts';
import type { TownRecipe } from './town-recipe.ts';

/** Even an age of straight streets bends this one. */
const LEAST_SWING = 0.55;
const GATE_LEG = 13;
/** A wider way has pavements. */
const WIDEST_LANE = 6.9;
/** The way in is short enough for the clock to be seen from its gate. */
const LONGEST_APPROACH = 60;
const METRES_TO_A_LANE = 90;
const SIDE_LANE = [20, 30] as const;

/** A street among others may be a boulevard. One that stands alone is mostly narrower, and swells to the least of those. */
const narrowed = (town: TownRecipe): TownRecipe => {
  const { main, street } = town.ways;
  const width = [street.width[0], Math.max(main.width[0], Math.min(main.width[1], WIDEST_LANE))] as const;
  return { ...town, ways: { ...town.ways, main: { ...main, width } } };
};

/** One street, through a small square, with `length` metres of way from gate to gate. */
export function drawWinding(whole: Drafting, length: number, ease: number): Outcome | undefined {
  const drafting = { ...whole, town: narrowed(whole.town) };
  const { town, random } = drafting;
  const grandeur = clamp(length / 600, 0, 0.5) * random.range(0.3, 1.7);
  const monument = fitted(random.pick(town.monuments), clamp(length / 200));
  const heart = drawHeart(drafting, { grandeur, ease, monument, turns: random.chance(0.5) });
  if (!heart) return undefined;

  const swing = Math.max(town.swing * 1.4, LEAST_SWING);
  const street = length - 2 * GATE_LEG;
  const approach = Math.min(street * random.range(0.25, 0.75), LONGEST_APPROACH);
  const upTo =
    (most: number): Arm['left'] =>
    (_at, _yaw, gone) =>
      most - gone;
  const wayIn = drawArm(drafting, heart.wayIn, {
    rank: 'main',
    swing: swing * (1 - ease),
    left: upTo(approach),
    gate: { length: GATE_LEG, yawAt: (start) => bearing(heart.clock, start) },
  });
  const wayOn = drawArm(drafting, heart.wayOn, {
    rank: 'main',
    swing,
    left: upTo(street - approach),
    gate: { length: GATE_LEG },
  });
  if (!wayIn || !wayOn || !showsClock(drafting, wayIn, heart.clock)) return undefined;
  const side = (mouth: Mouth, rails?: boolean): Route | undefined =>
    drawArm(drafting, mouth, { rank: 'lane', swing: rails ? 0 : swing, left: upTo(random.range(...SIDE_LANE)), rails });
  if (heart.railway) side(heart.railway, true);

  const courts = new Deck(town.courts, random);
  const wishes = Array.from({ length: Math.round(length / METRES_TO_A_LANE) }, (_, i) => ({
    court: courts.deal(({ rank }) => rank === 'lane'),
    passage: town.passages > 0 && i % 3 === 0,
  }));
  if (drawCourts(drafting, wishes, () => true) === 0 && wishes.length > 0 && ease < 1) return undefined;
  for (const mouth of heart.others) if (wishes.length === 0 || random.chance(0.6)) side(mouth);
  return { arms: [wayIn, wayOn], uphill: random.jitter(0.6) };
}
