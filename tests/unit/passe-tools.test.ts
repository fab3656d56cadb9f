import Ajv from 'ajv';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createDuel } from '../../src/relics/passe/create-duel.ts';
import { playTurns } from '../../src/relics/passe/rules/narrator.ts';
import { answerChallenges, pressAttack, weighRetreat } from '../../src/relics/passe/rules/opponent.ts';
import { toolsOf } from '../../src/relics/passe/rules/tools.ts';
import { FAST, rolled, SLOW } from './passe-subjects.ts';

const SETUP = { seed: 3, heroes: [{ name: 'Ivo', health: 14 }], foes: [{ name: 'Guard', health: 9 }] };
const NAMES = 'roll_initiative perform_attack resolve_attack calculate_damage apply_damage end_combat check_combat_end';

describe('the tools', () => {
  test('there are seven, and the JSON Schema of each accepts just what the tool does', () => {
    const inputs = [
      {},
      { extra: 1 },
      { from: 'hero1.1' },
      { from: 'hero1.1', to: 'foe1.1' },
      ...[3, -1, 1.5, 1000, '3'].map((amount) => ({ target: 'foe1', amount })),
      ...['foes_flee', 'victory'].map((reason) => ({ reason })),
    ];
    const { tools } = createDuel(SETUP);
    expect(tools.map(({ name }) => name).join(' ')).toBe(NAMES);
    for (const { name, inputSchema } of tools) {
      const isRead = (input) => !createDuel(SETUP).call(name, input).error?.startsWith(`${name}:`);
      const accepts = new Ajv().compile(inputSchema);
      expect(inputs.filter((input) => accepts(input))).toHaveLength(1);
      expect(inputs.filter(isRead)).toEqual(inputs.filter((input) => accepts(input)));
    }
  });

  test.each([
    ['cast_spell', {}, 'There is no tool "cast_spell"; expected one of roll_initiative'],
    ['toString', {}, 'There is no tool "toString"'],
    ['roll_initiative', {}, 'Not now. Aim dice with perform_attack'],
    ['perform_attack', { from: 'hero1.1', to: 'foe9.1' }, 'There is no die "foe9.1"; expected one of'],
    ['perform_attack', { from: 'hero1.1', to: 'hero1.2' }, 'are on the same side'],
    ['resolve_attack', {}, 'No die is aimed'],
    ['calculate_damage', {}, 'No blow has landed'],
    ['apply_damage', { target: 'foe1', amount: -2 }, '"amount" must be a whole number from 0 to 999; got -2'],
    ['end_combat', { reason: 'victory' }, '"reason" must be one of heroes_flee'],
  ])('%s with %j is refused, and changes nothing', (name, input, error) => {
    const saves = [];
    const duel = createDuel(SETUP, (text) => saves.push(text));
    const { summary } = duel.call('roll_initiative');
    expect(duel.call(name, input)).toEqual({ ok: false, error: expect.stringContaining(error), summary });
    expect(saves).toHaveLength(1);
  });

  test('what a narrator is given is a copy', () => {
    const duel = createDuel(SETUP);
    const { result, summary } = duel.call('roll_initiative');
    const before = structuredClone(summary);
    result.round = summary.log[0].round = summary.dice[0].speed = summary.fighters[0].health = 77;
    expect(duel.summary()).toEqual(before);
  });

  test('whatever is called, a duel resumed from its last save answers as the first does', () => {
    const id = fc.constantFrom('hero1.1', 'hero1.2', 'foe1.1', 'foe1.2');
    const call = fc.oneof(
      fc.tuple(fc.constantFrom('roll_initiative', 'resolve_attack', 'calculate_damage', 'check_combat_end')),
      fc.tuple(fc.constant('perform_attack'), fc.record({ from: id, to: id })),
      fc.tuple(fc.constant('apply_damage'), fc.record({ target: fc.constantFrom('hero1', 'foe1'), amount: fc.nat(2) })),
    );
    const resumes = fc.property(fc.array(call, { minLength: 40, maxLength: 60 }), (calls) => {
      let saved = SETUP;
      const duel = createDuel(SETUP, (text) => {
        saved = text;
      });
      for (const each of calls) expect(createDuel(saved).call(...each)).toEqual(duel.call(...each));
    });
    fc.assert(resumes, { seed: 1, numRuns: 15 });
  });

  test('a store that throws is heard, and the duel still ends', () => {
    const duel = createDuel({ ...SETUP, foes: [{ name: 'Guard', health: 1 }] }, () => {
      throw new RangeError('full');
    });
    expect(() => duel.call('apply_damage', { target: 'foe1', amount: 1 })).toThrow('full');
    expect(duel.summary().ending).toBe('victory');
  });

  test('a bad setup or save is named', () => {
    expect(() => createDuel({ ...SETUP, foes: [] })).toThrow('"foes" must be a list of 1 to 20');
    expect(() => createDuel('{')).toThrow('it is not JSON');
    expect(() => createDuel('{"format":2}')).toThrow('"format" must be 1');
  });
});

describe('the built-in narrator and opponent', () => {
  const aims = (tools) => Object.fromEntries(tools.summary().dice.flatMap(({ id, aim }) => (aim ? [[id, aim]] : [])));

  test('fight a whole duel with no more than the package gives a language model', () => {
    const duel = createDuel(SETUP);
    const used = new Set();
    function call(name, input) {
      const answer = duel.call(name, input);
      expect(answer.error).toBeUndefined();
      used.add(name);
      return answer.result;
    }
    const tools = { call, summary: duel.summary };
    for (let round = 0; round < 20 && !duel.summary().ending; round++) {
      call('roll_initiative');
      for (const from of ['hero1.1', 'hero1.2']) call('perform_attack', { from, to: 'foe1.1' });
      for (const act of [answerChallenges, pressAttack, playTurns]) act(tools);
      if (!duel.summary().ending) weighRetreat(tools, { below: 1, will: 'surrender' });
    }
    expect(duel.summary().ending).toBe('foes_surrender');
    expect([...used].sort()).toEqual(NAMES.split(' ').sort());
  });

  test('a foe answers a die that is no slower, and no other', () => {
    const tools = toolsOf(rolled({ heroes: [{ ...SLOW, dice: 2 }], foes: [SLOW, FAST] }));
    tools.call('perform_attack', { from: 'hero1.1', to: 'foe1.1' });
    tools.call('perform_attack', { from: 'hero1.2', to: 'foe2.1' });
    answerChallenges(tools);
    expect(aims(tools)).toEqual({ 'hero1.1': 'foe1.1', 'foe1.1': 'hero1.1', 'hero1.2': 'foe2.1' });
  });

  test('free dice go for the weakest hero, unless that would be a clash', () => {
    const tools = toolsOf(rolled({ heroes: [SLOW, { ...SLOW, health: 5 }], foes: [{ ...FAST, dice: 2 }] }));
    tools.call('perform_attack', { from: 'hero2.1', to: 'foe1.2' });
    pressAttack(tools);
    expect(aims(tools)).toMatchObject({ 'foe1.1': 'hero2.1', 'foe1.2': 'hero1.1' });
  });

  test('foes give up only below their nerve', () => {
    const tools = toolsOf(rolled());
    const endings = [15, 1].map((amount) => {
      tools.call('apply_damage', { target: 'foe1', amount });
      weighRetreat(tools, { below: 0.25, will: 'flee' });
      return tools.summary().ending;
    });
    expect(endings).toEqual([null, 'foes_flee']);
  });
});
