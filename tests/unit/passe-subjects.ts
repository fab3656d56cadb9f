import { readOptions } from '../../src/core/options.ts';
import { startCombat } from '../../src/relics/passe/rules/combat.ts';
import { CombatService } from '../../src/relics/passe/rules/service.ts';
import { readVersion, setupSchema } from '../../src/relics/passe/schema.ts';

/** With two faces, a haste of 3 always rolls 2, and one of -3 always rolls 1. */
export const FAST = { haste: 3 };
export const SLOW = { haste: -3 };
/** Enough skill to win every clash. */
export const MASTER = { skill: 20 };

const RULES = { faces: 2, edge: 3, power: { thrust: 3, cut: 4, parry: 2 }, flourish: 2 };
const fighter = (traits) => ({ name: 'Someone', health: 20, dice: 1, moves: ['cut'], ...traits });

/** A combat whose first round has been rolled. */
export function rolled({ heroes = [{}], foes = [{}], rules = {}, seed = 1 } = {}, onAction = undefined) {
  const setup = { seed, rules: { ...RULES, ...rules }, heroes: heroes.map(fighter), foes: foes.map(fighter) };
  const service = new CombatService(startCombat(readOptions('test', setupSchema, setup)), onAction);
  service.rollInitiative();
  return service;
}

const words = { en: 'Test', fr: 'Essai' };
const look = { head: 'cap', coat: 'apron', weapon: 'cane', cloth: '#112233', trim: '#445566', legs: '#778899' };
const character = (traits) => ({ ...fighter(traits), name: words, look });

export function versionOf({ hero = {}, foes = [{}], nerve = undefined, ...changes } = {}) {
  return readVersion({
    name: words,
    emblem: 'key',
    palette: { ground: '#000000', ink: '#ffffff', accent: '#ff8800' },
    scene: 'lists',
    font: 'slab',
    digits: 'slab',
    twist: words,
    rules: RULES,
    rest: 3,
    heroes: [character(hero)],
    bouts: foes.map((foe) => ({ foes: [character(foe)], nerve })),
    ...changes,
  });
}
