import { PIGMENTS } from '../../src/relics/souffle/art/marks.ts';
import { advance } from '../../src/relics/souffle/rules/advance.ts';
import { createArena, ticksIn } from '../../src/relics/souffle/rules/state.ts';
import { addCreature } from '../../src/relics/souffle/rules/waves.ts';
import { readVersion } from '../../src/relics/souffle/schema.ts';

const words = { en: 'Trial', fr: 'Essai' };
const body = { figure: 'hare', size: 40, radius: 10, health: 1000, speed: 0 };

export const CENTRE = { x: 400, y: 330 };
export const simple = (blow, more = {}) => ({ mode: 'simple', cooldown: 60, blow, ...more });
const IDLE = simple({}, { range: 0 });

/** A version where nothing happens unless a test asks for it. */
export const fileOf = ({ hero = {}, creature = {}, ...more } = {}) => ({
  name: words,
  story: words,
  breath_name: words,
  emblem: 'bellows',
  palette: Object.fromEntries(PIGMENTS.map((name) => [name, '#808080'])),
  scene: 'grid',
  lettering: 'antique',
  weather: 'sparks',
  token: 'coin',
  hero: { ...body, grace: 0, weapon: IDLE, breath: IDLE, ...hero },
  creatures: { dummy: { ...body, points: 10, attacks: [], ...creature } },
  waves: [],
  ...more,
});

/** The hero at the centre, and a creature at each offset from him. */
export function stage(options, ...offsets) {
  const arena = createArena(readVersion(fileOf(options)), 1);
  Object.assign(arena.hero, CENTRE);
  const creatures = offsets.map(([x, y = 0]) =>
    addCreature(arena, arena.version.creatures.dummy, { x: CENTRE.x + x, y: CENTRE.y + y }),
  );
  return { arena, hero: arena.hero, creatures, creature: creatures[0] };
}

export function run(arena, seconds, orders = {}) {
  for (let i = ticksIn(seconds); i > 0; i--) advance(arena, orders);
}

export const lost = (actor) => actor.kind.health - actor.health;
