import { describe, expect, test } from 'vitest';
import { SHAPES } from '../../src/relics/souffle/attack-schema.ts';
import { advance } from '../../src/relics/souffle/rules/advance.ts';
import { bodyOf, FALLBACK_SHAPES } from '../../src/relics/souffle/rules/ammunition.ts';
import { CENTRE, lost, run, simple, stage } from './souffle-subjects.ts';

/** The hero has just breathed a blast of 100 points, at the nearest of the creatures. */
function breathed(blast, ...offsets) {
  const subject = stage({ hero: { breath: simple({ damage: 100, blast }) } }, ...offsets);
  advance(subject.arena, { breathe: true });
  return subject;
}

const shooter = (ammunition, blow = {}) => ({
  ammunition: { pea: { radius: 2, speed: 600, lifetime: 1, ...ammunition } },
  hero: { weapon: simple({ ammunition: 'pea', damage: 100, ...blow }) },
});

describe('ammunition', () => {
  test('hits with its radius, however large or small it looks', () => {
    const grazed = (ammunition) => {
      const { arena, creatures } = stage(shooter({ piercing: 1, ...ammunition }), [100], [200, 30]);
      run(arena, 1);
      return creatures.map(lost);
    };
    expect(grazed({ radius: 2, visual_width: 200, visual_length: 200 })).toEqual([100, 0]);
    expect(grazed({ radius: 25, visual_width: 1, visual_length: 1 })).toEqual([100, 100]);
  });

  test('has the body that it declares, or else twice its radius', () => {
    expect(SHAPES).toHaveLength(7);
    for (const shape of SHAPES)
      expect(bodyOf('pea', { shape, radius: 3, visual_width: 0, visual_length: 40 })).toEqual({
        shape,
        width: 6,
        length: 40,
      });
  });

  test('without a shape, draws one from five that never change', () => {
    const drawn = Array.from({ length: 100 }, (_, i) => bodyOf(`pea ${i}`, { shape: 'auto', radius: 1 }).shape);
    expect(FALLBACK_SHAPES).toEqual(['box', 'cylinder', 'sphere', 'capsule', 'prism']);
    expect(new Set(drawn)).toEqual(new Set(FALLBACK_SHAPES));
    expect(() => FALLBACK_SHAPES.push('cone')).toThrow(TypeError);
  });

  test('never passes through a body, however fast, and stops at the first', () => {
    const { arena, creatures } = stage(shooter({ speed: 2000 }), [83], [140]);
    run(arena, 1);
    expect(creatures.map(lost)).toEqual([100, 0]);
  });

  test('stops at an obstacle', () => {
    const obstacles = [{ figure: 'well', size: 40, radius: 20, x: CENTRE.x + 150, y: CENTRE.y }];
    const { arena, creatures } = stage({ ...shooter({ piercing: 1 }), obstacles }, [80], [220]);
    run(arena, 1);
    expect(creatures.map(lost)).toEqual([100, 0]);
  });
});

describe('a blast', () => {
  test('covers its radius at once when it has no speed, and nothing beyond', () => {
    expect(breathed({ radius: 100 }, [105], [-115]).creatures.map(lost)).toEqual([100, 0]);
  });

  test('covers only its angle', () => {
    const { creatures } = breathed({ radius: 200, angle: 90 }, [50], [100, 90], [90, 110], [-100]);
    expect(creatures.map(lost)).toEqual([100, 100, 0, 0]);
  });

  test('reaches a body when its front does, and strikes it once', () => {
    const { arena, creature } = breathed({ radius: 200, expand_speed: 100 }, [110]);
    run(arena, 0.95);
    expect(lost(creature)).toBe(0);
    run(arena, 0.1);
    expect(lost(creature)).toBe(100);
    run(arena, 2);
    expect(lost(creature)).toBe(100);
  });

  test('weakens with distance, and not with angle', () => {
    const { creatures } = breathed({ radius: 200, angle: 120, falloff: 0.2 }, [50], [100], [60, 80], [205]);
    expect(creatures.map((each) => Math.round(lost(each)))).toEqual([80, 60, 60, 20]);
  });

  test('with a tick interval, burns for longer near its source', () => {
    const { arena, creatures } = breathed({ radius: 200, expand_speed: 100, tick_interval: 0.5 }, [50], [-150]);
    run(arena, 3);
    expect(creatures.map(lost)).toEqual([400, 200]);
  });

  test('is seen for 0.18 s more, and strikes nothing in that time', () => {
    const { arena, creatures } = breathed({ radius: 100, tick_interval: 0.02 }, [50], [-300]);
    creatures[1].x = CENTRE.x - 50;
    run(arena, 10 / 60);
    expect(arena.blasts).toHaveLength(1);
    advance(arena);
    expect(arena.blasts).toHaveLength(0);
    expect(creatures.map(lost)).toEqual([100, 0]);
  });

  test('carries its share of the damage, and pushes from its centre', () => {
    const { arena, creatures } = breathed({ radius: 100, damage_scale: 0.25, knockback: 300 }, [50], [0, -60]);
    run(arena, 1);
    expect(creatures.map(lost)).toEqual([25, 25]);
    expect(creatures[0].x).toBeGreaterThan(CENTRE.x + 90);
    expect(creatures[1].y).toBeLessThan(CENTRE.y - 100);
  });

  test.each([
    ['targets', [0, 100]],
    ['allies', [100, 0]],
    ['all', [100, 100]],
  ])('affects %s', (affects, losses) => {
    const { hero, creature } = breathed({ radius: 100, affects }, [50]);
    expect([hero, creature].map(lost)).toEqual(losses);
  });

  test('heals with no damage, up to full health', () => {
    const blast = { radius: 100, damage_scale: 0, affects: 'allies', effects: [{ kind: 'heal', amount: 30 }] };
    const { arena, hero, creatures } = stage({ creature: { attacks: [simple({ damage: 100, blast })] } }, [50], [-250]);
    [hero.health, creatures[0].health, creatures[1].health] = [900, 900, 990];
    advance(arena);
    expect([hero, ...creatures].map(lost)).toEqual([100, 70, 0]);
  });

  test('changes the pace of what it touches, for a time', () => {
    const effects = [{ kind: 'pace', movement_multiplier: 3, duration: 0.5 }];
    const { arena, hero } = stage({
      hero: { speed: 60, breath: simple({ blast: { radius: 5, affects: 'allies', effects } }) },
    });
    advance(arena, { breathe: true });
    run(arena, 0.25, { heading: 0 });
    expect(hero.velocity.x).toBeCloseTo(180);
    run(arena, 0.5, { heading: 0 });
    expect(hero.velocity.x).toBeCloseTo(60);
  });

  test('on_hit replaces the hit, its push and its effects, with the body at the centre', () => {
    const effects = [{ kind: 'pace', movement_multiplier: 0, duration: 9 }];
    const blast = { trigger: 'on_hit', radius: 80, falloff: 0, damage_scale: 0.5 };
    const { arena, creatures } = stage(shooter({}, { knockback: 500, effects, blast }), [150], [150, 40], [150, -120]);
    run(arena, 1);
    expect(creatures.map(lost)).toEqual([50, 25, 0]);
    expect(creatures[0]).toMatchObject({ x: CENTRE.x + 150, pace: { multiplier: 1 } });
  });

  test('on_hit bursts once for a blow that sweeps several bodies', () => {
    const weapon = simple({ damage: 100, reach: 80, blast: { trigger: 'on_hit', radius: 200 } });
    const { arena, creatures } = stage({ hero: { weapon } }, [50], [-60]);
    run(arena, 0.5);
    expect(creatures.map(lost)).toEqual([100, 100]);
  });

  test('whose trigger is none leaves an ordinary hit', () => {
    const { arena, creatures } = stage(shooter({}, { blast: { trigger: 'none', radius: 80 } }), [150], [150, 40]);
    run(arena, 1);
    expect(creatures.map(lost)).toEqual([100, 0]);
  });
});
