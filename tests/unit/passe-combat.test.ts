import { describe, expect, test } from 'vitest';
import { RETREATS } from '../../src/relics/passe/rules/combat.ts';
import { beats, oddsOf } from '../../src/relics/passe/rules/dice.ts';
import { playTurns } from '../../src/relics/passe/rules/narrator.ts';
import { isMutual, phaseOf } from '../../src/relics/passe/rules/queries.ts';
import { toolsOf } from '../../src/relics/passe/rules/tools.ts';
import { MOVES } from '../../src/relics/passe/schema.ts';
import { FAST, MASTER, rolled, SLOW } from './passe-subjects.ts';

const wounds = ({ combat }) => combat.fighters.map((fighter) => fighter.wounds);
const arrows = ({ combat }) => combat.arrows.map((a) => `${a.from} ${isMutual(combat, a) ? '<>' : '>'} ${a.to}`);

function clash(service, own = 'hero1.1', other = 'foe1.1') {
  service.performAttack(own, other);
  service.performAttack(other, own);
  return service;
}

describe('the service', () => {
  test('initiative puts the fastest die first, and heroes before foes of the same speed', () => {
    const { combat } = rolled({ heroes: [SLOW, FAST], foes: [{ ...FAST, dice: 2 }, SLOW] });
    expect(combat.dice.map(({ id }) => id)).toEqual(['hero2.1', 'foe1.1', 'foe1.2', 'hero1.1', 'foe2.1']);
  });

  test('a seed gives the same dice each time, and another gives others', () => {
    const dice = (seed) => rolled({ seed, rules: { faces: 9 }, heroes: [{ dice: 5, moves: MOVES }] }).combat.dice;
    expect(dice(4)).toEqual(dice(4));
    expect(dice(4)).not.toEqual(dice(5));
  });

  test('turns follow initiative, a lone blow deals the power of its move, and all is logged', () => {
    const service = rolled({ heroes: [{ ...SLOW, dice: 2, moves: ['thrust'] }], foes: [FAST] });
    service.performAttack('hero1.1', 'foe1.1');
    service.performAttack('foe1.1', 'hero1.2');
    playTurns(toolsOf(service));
    expect(service.combat.log).toEqual([
      { type: 'round', round: 1 },
      { type: 'aim', from: 'hero1.1', to: 'foe1.1' },
      { type: 'aim', from: 'foe1.1', to: 'hero1.2' },
      { type: 'strike', from: 'foe1.1', to: 'hero1.2' },
      { type: 'damage', target: 'hero1', amount: 4 },
      { type: 'strike', from: 'hero1.1', to: 'foe1.1' },
      { type: 'damage', target: 'foe1', amount: 3 },
    ]);
    expect([wounds(service), phaseOf(service.combat)]).toEqual([[4, 3], 'ready']);
  });

  test('only the winner of a clash lands, with a flourish, even if it is the slower', () => {
    const service = clash(rolled({ heroes: [FAST], foes: [{ ...SLOW, ...MASTER }] }));
    playTurns(toolsOf(service));
    expect(wounds(service)).toEqual([6, 0]);
  });

  test('each move beats one other', () => {
    const wins = MOVES.flatMap((move) => MOVES.filter((other) => beats(move, other)).map((other) => [move, other]));
    expect(wins.join(' ')).toBe('thrust,cut cut,parry parry,thrust');
  });

  test('the odds on show are those of the rolls, and a tie lands nothing', () => {
    const sides = { heroes: [{ moves: ['thrust'] }], foes: [{ skill: 1 }] };
    const services = Array.from({ length: 1500 }, (_, seed) => clash(rolled({ ...sides, seed })));
    const results = services.map((service) => ({ ...service.resolveAttack(), blow: service.combat.blow }));
    expect(oddsOf(services[0].combat, { from: 'hero1.1', to: 'foe1.1' })).toBe(26 / 36);
    expect(results.filter(({ winner }) => winner === 'hero1.1').length / 1500).toBeCloseTo(26 / 36, 1);
    const ties = results.filter(({ totals }) => totals[0] === totals[1]);
    expect(new Set(ties.map(({ blow }) => blow))).toEqual(new Set([null]));
  });

  test('a streak grows with each clash won, and starts again with the round', () => {
    const service = rolled({ rules: { streak: 5 }, heroes: [{ ...MASTER, dice: 2 }], foes: [{ dice: 2, health: 99 }] });
    for (const _round of [1, 2]) {
      playTurns(toolsOf(clash(clash(service), 'hero1.2', 'foe1.2')));
      service.rollInitiative();
    }
    expect(service.combat.log.flatMap(({ amount = [] }) => amount)).toEqual([6, 11, 6, 11]);
  });

  test('a fighter who falls loses the turns left, and rolls no more', () => {
    const service = rolled({ heroes: [{ ...FAST, dice: 2 }], foes: [{ ...SLOW, health: 1 }, SLOW] });
    service.performAttack('hero1.1', 'foe1.1');
    service.performAttack('foe1.1', 'hero1.2');
    playTurns(toolsOf(service));
    service.rollInitiative();
    expect(wounds(service)).toEqual([0, 1, 0]);
    expect(service.combat.dice.map(({ owner }) => owner)).toEqual(['hero1', 'hero1', 'foe2']);
  });

  test('an action makes a new state, and leaves the old one as it was', () => {
    const service = clash(rolled({ heroes: [MASTER] }));
    const before = service.combat;
    const copy = structuredClone(before);
    playTurns(toolsOf(service));
    expect(before).toEqual(copy);
    expect(service.combat).not.toEqual(copy);
    expect(() => Object.assign(service, { combat: copy })).toThrow(TypeError);
  });
});

describe('the six endings', () => {
  test.each([
    ['victory', ['foe1', 'foe2']],
    ['defeat', ['hero1', 'hero2']],
  ])('%s comes when the last of a side falls', (ending, [first, last]) => {
    const service = rolled({ heroes: [{}, {}], foes: [{}, {}] });
    expect(service.applyDamage(first, 500).amount).toBe(20);
    expect(service.checkEnd()).toBe(null);
    service.applyDamage(last, 20);
    expect(service.combat.log.at(-1)).toEqual({ type: 'end', ending });
  });

  test.each(RETREATS)('%s clears the arrows, and nothing follows it', (reason) => {
    const service = clash(rolled());
    service.endCombat(reason);
    expect([service.checkEnd(), arrows(service)]).toEqual([reason, []]);
    for (const act of [
      () => service.rollInitiative(),
      () => service.applyDamage('foe1', 1),
      () => service.endCombat(reason),
    ])
      expect(act).toThrow('The combat is over.');
  });
});

describe('arrows', () => {
  const pairs = { heroes: [{ dice: 2 }], foes: [{ dice: 2 }] };

  test('both become mutual with the second, and neither stays so when one turns away', () => {
    const service = rolled(pairs);
    service.performAttack('hero1.1', 'foe1.1');
    expect(arrows(service)).toEqual(['hero1.1 > foe1.1']);
    service.performAttack('foe1.1', 'hero1.1');
    expect(arrows(service)).toEqual(['hero1.1 <> foe1.1', 'foe1.1 <> hero1.1']);
    service.performAttack('hero1.1', 'foe1.2');
    expect(arrows(service)).toEqual(['foe1.1 > hero1.1', 'hero1.1 > foe1.2']);
  });

  test('withdrawing a die removes those that leave it and reach it, and no other', () => {
    const service = clash(rolled(pairs));
    service.performAttack('hero1.2', 'foe1.1');
    service.performAttack('foe1.2', 'hero1.2');
    service.withdraw('foe1.1');
    expect(arrows(service)).toEqual(['foe1.2 > hero1.2']);
  });

  test('a new round clears them', () => {
    const service = clash(rolled());
    playTurns(toolsOf(service));
    expect(arrows(service)).toHaveLength(2);
    service.rollInitiative();
    expect(arrows(service)).toEqual([]);
  });
});
