import { describe, expect, test } from 'vitest';
import { play } from '../../scripts/records/play.js';
import seeds from '../../scripts/records/seeds.json';
import { GAME_NAMES, gameOf } from '../../src/core/game-names.ts';
import { relicEraOf } from '../../src/relics/eras.ts';
import { loadGame } from '../../src/relics/games.ts';
import { streetId } from '../../src/street/file/street-id.ts';
import { LotPlanner } from '../../src/street/generate/lot-planner.ts';
import { outlineOf } from '../../src/street/generate/outline.ts';
import { MANIFESTS } from '../../src/tableaux/every-era.ts';

const relicsOf = (houses) => houses.flatMap(({ relic }) => relic ?? []);
const ownRelic = (era, name) => relicsOf(MANIFESTS[era].recipe.model.buildings).find(({ game }) => game === name);

describe.each(Object.values(MANIFESTS).map(({ file }) => file))('the Relics of $year', ({ era, year }) => {
  test.each(GAME_NAMES)('%s bears the emblem of its version, and the records of its bot', async (game) => {
    const { id, emblem, scores } = ownRelic(era, game);
    expect([id, emblem]).toEqual([`${game}-${year}`, (await loadGame(game)).versions[relicEraOf(era)].emblem]);
    expect(
      scores.map(({ score }) => score),
      'The records are stale: run `npm run records`.',
    ).toEqual(seeds[year][game].map((seed, place) => play(game, year, place, seed)));
  });
});

describe('the Relics of a street file', () => {
  test('hold the game that they name, or that their id starts with', () => {
    const relics = [{ id: 'passe-1', game: 'automate' }, { id: 'passe-1' }, { id: 'well' }];
    expect(relics.map(gameOf)).toEqual(['automate', 'passe', 'souffle']);
  });

  test('take what they leave out from the era’s, and the other games are generated', () => {
    const buildings = [{ z: 16, relic: { id: 'well', game: 'passe', title: 'Le Puits' } }];
    const { street, recipe, shape, random } = outlineOf({ era: 'neon', buildings, fill: true });
    expect(street.buildings[0].relic).toEqual({ ...ownRelic('neon', 'passe'), id: 'well', title: 'Le Puits' });
    const generated = relicsOf(new LotPlanner(recipe, [-20, 20], shape, street.buildings, random).plan().houses);
    expect(new Set(generated)).toEqual(new Set([ownRelic('neon', 'souffle'), ownRelic('neon', 'automate')]));
  });

  test('keep their scores through the edits of a named street, and share them with no other', () => {
    const named = { era: 'neon', name: 'Rue Haute' };
    expect(streetId({ ...named, props: [], length: 30 })).toBe(streetId(named));
    const others = [{ seed: 1 }, { era: 'future' }, { name: 'Rue Basse' }, { name: '' }, { name: '', props: [] }];
    expect(new Set([{}, ...others].map((change) => streetId({ ...named, ...change }))).size).toBe(6);
  });

  test('are stored under names that must never change', () => {
    expect([streetId({ era: 'neon', seed: 7, name: 'Rue Haute' }), streetId({ era: 'neon' })]).toEqual([
      '["neon","7","Rue Haute"]',
      '["neon","0",4172367602]',
    ]);
  });
});
