import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { bot, decide } from '../../src/relics/souffle/bot.ts';
import { advance } from '../../src/relics/souffle/rules/advance.ts';
import { FLOOR } from '../../src/relics/souffle/rules/geometry.ts';
import { drop } from '../../src/relics/souffle/rules/pickups.ts';
import { multiplierOf } from '../../src/relics/souffle/rules/score.ts';
import { createArena } from '../../src/relics/souffle/rules/state.ts';
import { readVersion } from '../../src/relics/souffle/schema.ts';
import { VERSIONS } from '../../src/relics/souffle/versions/index.ts';
import { fileOf, lost, run, simple, stage } from './souffle-subjects.ts';

describe('a version', () => {
  const breathing = (blow) => ({ hero: { breath: simple(blow) } });

  test.each([
    [
      { creature: { knockback_resistance: 1.01 } },
      '"creatures.dummy.knockback_resistance" must be a number from 0 to 1',
    ],
    [breathing({ blast: { radius: 4001 } }), '"hero.breath.blow.blast.radius" must be a number from 1 to 4000'],
    [breathing({ blast: { radius: 9, color: 'mauve' } }), '"hero.breath.blow.blast.color" must be one of ground, ink'],
    [breathing({ ammunition: 'toString' }), 'unknown ammunition "toString"'],
    [{ waves: [{ creature: 'yeti', from: 0 }] }, 'unknown creature "yeti"; expected one of dummy'],
    [{ hero: { weapon: simple({}, { strikes: [] }) } }, 'unknown option "hero.weapon.strikes"'],
    [
      {
        ...breathing({ ammunition: 'pea', blast: { radius: 9 } }),
        ammunition: { pea: { radius: 1, speed: 1, lifetime: 1 } },
      },
      'cannot also throw "pea"',
    ],
  ])('is refused with the name of its fault (%#)', (options, message) => {
    expect(() => readVersion(fileOf(options))).toThrow(message);
  });

  test('is obeyed up to the limits of the schema, which the rules do not tighten', () => {
    const effects = [{ kind: 'pace', movement_multiplier: 10, duration: 60 }];
    const blast = { radius: 4000, damage_scale: 20, affects: 'all', effects };
    const { arena, hero, creature } = stage({ hero: { speed: 6, breath: simple({ damage: 1, blast }) } }, [340, 200]);
    run(arena, 0.1, { breathe: true, heading: 0 });
    expect(lost(creature)).toBe(20);
    expect(hero.velocity.x).toBeCloseTo(60);
    expect(arena.blasts[0].radius).toBe(4000);
  });

  test('of each era is plain JSON, with a scene and a hero of its own', () => {
    const versions = Object.values(VERSIONS);
    for (const version of versions) expect(readVersion(JSON.parse(JSON.stringify(version)))).toEqual(version);
    expect(new Set(versions.map(({ scene }) => scene)).size).toBe(7);
    expect(new Set(versions.map(({ hero }) => hero.figure)).size).toBe(7);
  });
});

describe('a game', () => {
  test('multiplies points by the tokens in hand, up to five times', () => {
    const { arena, hero, creature } = stage({}, [300]);
    for (let i = 0; i < 10; i++) drop(arena, 'token', hero);
    advance(arena);
    const before = arena.score;
    creature.health = 0;
    advance(arena);
    expect(arena.score - before).toBe(30);
    expect(arena.pickups).toMatchObject([{ what: 'token', x: creature.x }]);
    for (let i = 0; i < 40; i++) drop(arena, 'token', hero);
    advance(arena);
    expect(multiplierOf(arena)).toBe(5);
  });

  test('takes a step off the multiplier for a wound, and spares the hero for a moment', () => {
    const attacks = [simple({ damage: 1, reach: 100 }, { cooldown: 0 })];
    const { arena, hero } = stage({ hero: { grace: 1 }, creature: { attacks } }, [50]);
    arena.tokens = 20;
    run(arena, 1.5);
    expect([lost(hero), multiplierOf(arena)]).toEqual([2, 3]);
  });

  test('heals the hero who picks up a remedy', () => {
    const blast = { radius: 20, affects: 'allies', effects: [{ kind: 'heal', amount: 25 }] };
    const { arena, hero } = stage({ remedy: { every: 1, blast } });
    hero.health -= 100;
    run(arena, 1.5);
    Object.assign(hero, { x: arena.pickups[0].x, y: arena.pickups[0].y });
    advance(arena);
    expect(lost(hero)).toBe(75);
  });

  test('announces its waves, and holds them back from a full arena', () => {
    const { arena } = stage({ waves: [{ creature: 'dummy', from: 1, every: 0.5, count: 2 }] });
    run(arena, 1.25);
    expect([arena.arrivals.length, arena.creatures.length]).toEqual([2, 0]);
    run(arena, 12);
    expect(arena.creatures).toHaveLength(arena.version.crowd);
  });

  test('keeps the hero on the floor, and ends on time with a bonus for his health', () => {
    const { arena, hero } = stage({ duration: 2, hero: { speed: 2000, health: 40 } });
    run(arena, 3, { heading: 0 });
    expect(hero.x).toBe(FLOOR.right - hero.radius);
    expect(arena).toMatchObject({ ending: 'survived', time: 2, score: 800 });
  });

  test('ends when the hero falls, with no bonus', () => {
    const { arena } = stage({ creature: { attacks: [simple({ damage: 1000, reach: 100 })] } }, [50]);
    run(arena, 1);
    expect(arena).toMatchObject({ ending: 'fallen', ticks: 1, score: 0 });
  });

  test('replays from its seed and its orders', () => {
    const version = readVersion(
      fileOf({
        duration: 10,
        hero: { speed: 150, weapon: simple({ damage: 400, reach: 90 }, { cooldown: 0.3, free_movement: true }) },
        creature: { speed: 90, attacks: [simple({ damage: 5 }, { windup: 0.3, lunge: 80, range: 90, cooldown: 1 })] },
        waves: [{ creature: 'dummy', from: 0, every: 1, count: 2 }],
      }),
    );
    const [played, replayed, other] = [1, 1, 2].map((seed) => createArena(version, seed));
    const random = new Random('player');
    const orders = [];
    while (!played.ending) {
      orders.push(decide(played, random, 0.5));
      advance(played, orders.at(-1));
    }
    for (const arena of [replayed, other]) for (const each of orders) advance(arena, each);
    expect(played.score).toBeGreaterThan(played.hero.health * 20);
    expect(replayed).toEqual(played);
    expect(other.creatures).not.toEqual(played.creatures);
  });

  test.each(Object.keys(VERSIONS))('of the %s era rewards skill', (era) => {
    const [clumsy, deft] = [0, 1].map((skill) => bot(era, 1, skill));
    expect(clumsy).toBeGreaterThan(0);
    expect(deft).toBeGreaterThan(clumsy);
    expect(String(deft)).toMatch(/^\d{4,6}$/);
  });
});
