import { describe, expect, test } from 'vitest';
import { advance } from '../../src/relics/souffle/rules/advance.ts';
import { warningsOf } from '../../src/relics/souffle/rules/warnings.ts';
import { CENTRE, lost, run, simple, stage } from './souffle-subjects.ts';

const DEGREE = Math.PI / 180;

/** Gives the pattern to one side, with its target 100 to the right. */
const DUELS = {
  hero(pattern, more) {
    const { arena, hero, creature } = stage({ hero: { weapon: pattern }, ...more }, [100]);
    return { arena, attacker: hero, target: creature };
  },
  creature(pattern, more) {
    const { arena, hero, creature } = stage({ creature: { attacks: [pattern], sight_angle: 360 }, ...more }, [-100]);
    return { arena, attacker: creature, target: hero };
  },
};

describe.each(Object.entries(DUELS))('the timeline of the %s', (_, duel) => {
  test('is what a simple pattern compiles to', () => {
    const blow = { damage: 7, reach: 20 };
    const written = {
      mode: 'timeline',
      cooldown: 60,
      recovery: 0.2,
      strikes: [{ at: 1, warning: 1, lasts: 0.5, ...blow }],
      dashes: [{ at: 1, lasts: 0.5, speed: 420 }],
    };
    const [compiled, expected] = [simple(blow, { windup: 1, recovery: 0.2, lunge: 210 }), written].map(
      (pattern) => duel(pattern).attacker.attacks[0].timeline,
    );
    expect(compiled).toEqual(expected);
    expect(compiled.duration).toBe(1.7);
  });

  test('lunges at the speed that its pattern gives', () => {
    const { dashes } = duel(simple({}, { lunge: 150, lunge_speed: 300 })).attacker.attacks[0].timeline;
    expect(dashes).toEqual([{ at: 0, lasts: 0.5, speed: 300 }]);
  });

  test('delivers each strike in its own way, at its own time', () => {
    const strikes = [
      { at: 0.5, damage: 1, reach: 100 },
      { at: 1, damage: 10, ammunition: 'pea' },
      { at: 1.5, damage: 100, blast: { radius: 100 } },
    ];
    const ammunition = { pea: { radius: 2, speed: 1000, lifetime: 1 } };
    const { arena, target } = duel({ mode: 'timeline', cooldown: 60, strikes }, { ammunition });
    const losses = [0.4, 0.5, 0.5, 0.5].map((seconds) => {
      run(arena, seconds);
      return lost(target);
    });
    expect(losses).toEqual([0, 1, 11, 111]);
  });

  test('lunges, and hits once on the way', () => {
    const { arena, attacker, target } = duel(simple({ damage: 7, reach: 20 }, { windup: 0.2, lunge: 210 }));
    const from = attacker.x;
    run(arena, 1);
    expect(attacker.x - from).toBeCloseTo(210);
    expect(lost(target)).toBe(7);
  });

  test('waits for its range and its cooldown', () => {
    const losses = [99, 100].map((range) => {
      const { arena, target } = duel(simple({ damage: 1, reach: 200 }, { range, cooldown: 1 }));
      run(arena, 2.5);
      return lost(target);
    });
    expect(losses).toEqual([0, 3]);
  });

  test('warns of the very zone that it will strike, until it does', () => {
    const { arena, attacker, target } = duel(simple({ damage: 5, blast: { radius: 150, angle: 60 } }, { windup: 1 }));
    advance(arena);
    run(arena, 0.5);
    const zone = { x: attacker.x, y: attacker.y, heading: 0, radius: 150, angle: expect.closeTo(60 * DEGREE) };
    expect(warningsOf(arena, attacker)).toEqual([{ zone, progress: 0.5, harmless: false }]);
    expect(lost(target)).toBe(0);
    run(arena, 0.5);
    expect(arena.blasts).toMatchObject([zone]);
    expect(warningsOf(arena, attacker)).toEqual([]);
  });

  test('gives no warning if told not to', () => {
    const { arena, attacker } = duel(simple({ damage: 5 }, { windup: 1, show_warning: false }));
    run(arena, 0.5);
    expect(attacker.attacks[0].run).toBeDefined();
    expect(warningsOf(arena, attacker)).toEqual([]);
  });

  test('lands an anchored blow where the target was warned', () => {
    const { arena, target } = duel(simple({ damage: 5, anchor: 'target', blast: { radius: 30 } }, { windup: 1 }));
    const { x, y } = target;
    run(arena, 0.5);
    target.y += 100;
    run(arena, 0.6);
    expect(arena.blasts).toMatchObject([{ x, y }]);
    expect(lost(target)).toBe(0);
  });

  test.each([
    [0, 0],
    [90, 9],
    [3600, 90],
  ])('turns its aim at %i degrees a second, by %i in a tenth', (aim_turn_speed, turned) => {
    const { arena, attacker, target } = duel(simple({}, { windup: 1, aim_turn_speed }));
    advance(arena);
    Object.assign(target, { x: attacker.x, y: attacker.y + 100 });
    run(arena, 0.1);
    expect(attacker.attacks[0].run.aim / DEGREE).toBeCloseTo(turned);
  });
});

describe('a creature', () => {
  const attacks = [simple({ damage: 1, reach: 400 }, { cooldown: 0.2, free_movement: true })];

  test.each([
    [true, 1],
    [false, 5],
  ])('that flees, with attack_needs_sight %s, strikes %i times', (attack_needs_sight, blows) => {
    const creature = { attacks, attack_needs_sight, flees: true, distance: 500, speed: 50, sight_angle: 90 };
    const { arena, hero } = stage({ creature }, [60]);
    run(arena, 1);
    expect(lost(hero)).toBe(blows);
  });

  test('that has never seen the hero does not strike until it is hurt, sight needed or not', () => {
    const obstacles = [{ figure: 'well', size: 40, radius: 20, x: CENTRE.x + 60, y: CENTRE.y }];
    const breath = simple({ damage: 1, blast: { radius: 200 } });
    const { arena, hero } = stage(
      { obstacles, hero: { breath }, creature: { attacks, attack_needs_sight: false } },
      [120],
    );
    run(arena, 1);
    expect(lost(hero)).toBe(0);
    run(arena, 0.1, { breathe: true });
    expect(lost(hero)).toBe(1);
  });

  test('walks round an obstacle to where it last saw the hero', () => {
    const obstacles = [{ figure: 'well', size: 40, radius: 30, x: CENTRE.x + 100, y: CENTRE.y }];
    const { arena, creature } = stage({ obstacles, creature: { speed: 100 } }, [200]);
    creature.lastKnown = CENTRE;
    run(arena, 3);
    expect(Math.hypot(creature.x - CENTRE.x, creature.y - CENTRE.y)).toBeLessThan(20);
  });

  test('is pushed by what its resistance leaves, and not at all at 1', () => {
    const [free, half, rooted] = [0, 0.5, 1].map((knockback_resistance) => {
      const weapon = simple({ reach: 100, knockback: 300 });
      const { arena, creature } = stage({ hero: { weapon }, creature: { knockback_resistance } }, [50]);
      run(arena, 2);
      return creature.x - CENTRE.x - 50;
    });
    expect(free).toBeGreaterThan(40);
    expect(half).toBeCloseTo(free / 2);
    expect(rooted).toBe(0);
  });
});
