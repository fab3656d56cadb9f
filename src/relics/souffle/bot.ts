import { lerp, TURN } from '../../core/math.ts';
import { Random } from '../../core/random.ts';
import type { Bot } from '../game.ts';
import { advance } from './rules/advance.ts';
import {
  along,
  covers,
  type Disc,
  distance,
  distanceToSegment,
  FLOOR,
  moved,
  type Spot,
  touches,
} from './rules/geometry.ts';
import type { Orders } from './rules/hero.ts';
import { type Arena, createArena, ticksIn } from './rules/state.ts';
import { type Warning, warningsOf } from './rules/warnings.ts';
import { VERSIONS } from './versions/index.ts';

/** Standing, and the eight ways that the arrow keys give, from -π to π as the keys do. */
const HEADINGS = [undefined, ...[-3, -2, -1, 0, 1, 2, 3, 4].map((eighths) => (eighths * TURN) / 8)];
/** How many seconds ahead it sees its own stride, and a shot. */
const FORESIGHT = { stride: 0.35, shot: 0.7 };
/** It takes itself to be this much larger than it is. */
const CAUTION = 10;
/** A creature this near is worth a breath. */
const PRESSING = 130;

const onPath = (body: Disc, from: Spot, run: Spot, width: number): boolean =>
  distanceToSegment(body, from, moved(from, run)) < body.radius + width / 2;

const threatens = ({ zone }: Warning, body: Disc): boolean =>
  'length' in zone ? onPath(body, zone, along(zone.heading, zone.length), zone.width) : covers(zone, body);

/** What a player can see of the blows to come, as tests of a place. */
function dangersOf(arena: Arena): ((body: Disc) => boolean)[] {
  const warnings = arena.creatures
    .flatMap((creature) => warningsOf(arena, creature))
    .filter(({ harmless }) => !harmless);
  const shots = arena.shots.filter(({ side }) => side === 'creatures');
  const blasts = arena.blasts.filter(({ side, damage }) => side === 'creatures' && damage > 0);
  return [
    ...warnings.map((warning) => (body: Disc) => threatens(warning, body)),
    ...shots.map(
      (shot) => (body: Disc) =>
        onPath(body, shot, along(shot.heading, shot.ammunition.speed * FORESIGHT.shot), 2 * shot.radius),
    ),
    ...blasts.map((blast) => (body: Disc) => covers({ ...blast, radius: blast.settings.radius }, body)),
  ];
}

function comfortOf({ hero, creatures, pickups, version }: Arena, body: Disc, greed: number): number {
  const toWall = Math.min(body.x - FLOOR.left, FLOOR.right - body.x, body.y - FLOOR.top, FLOOR.bottom - body.y);
  let comfort = Math.min(0, toWall - 70) / 25 - (version.obstacles.some((each) => touches(each, body)) ? 4 : 0);
  for (const creature of creatures) comfort -= Math.max(0, 100 + creature.radius - distance(body, creature)) / 30;
  const need = { token: greed, remedy: 4 * greed * (1 - hero.health / hero.kind.health) };
  return comfort + Math.max(0, ...pickups.map((each) => need[each.what] * (6 - distance(body, each) / 90)));
}

/** With less skill, dangers and tokens go unnoticed, the feet stray, and the breath comes late. */
export function decide(arena: Arena, random: Random, skill: number): Orders {
  const { hero, creatures } = arena;
  const noticed = dangersOf(arena).filter(() => random.chance(skill));
  const worths = HEADINGS.map((heading) => {
    const stride = along(heading ?? 0, heading === undefined ? 0 : hero.kind.speed * FORESIGHT.stride);
    const body = { ...moved(hero, stride), radius: hero.radius + CAUTION };
    return (
      comfortOf(arena, body, Math.sqrt(skill)) -
      6 * noticed.filter((danger) => danger(body)).length +
      random.jitter(5 * (1 - skill))
    );
  });
  const pressing = creatures.filter((creature) => distance(hero, creature) < PRESSING + creature.radius).length;
  return {
    heading: HEADINGS[worths.indexOf(Math.max(...worths))],
    breathe: pressing > 0 && random.chance(lerp(0.02, 0.6, skill) * pressing),
  };
}

export const bot: Bot = (era, seed, skill) => {
  const arena = createArena(VERSIONS[era], seed);
  const random = new Random(seed).fork('bot');
  const reaction = ticksIn(lerp(0.7, 0.15, skill));
  let orders: Orders = {};
  while (!arena.ending) {
    if (arena.ticks % reaction === 0) orders = decide(arena, random, skill);
    advance(arena, orders);
  }
  return arena.score;
};
