import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bot } from '../../src/relics/passe/bot.ts';
import { keepTournament } from '../../src/relics/passe/keep-tournament.ts';
import { readProgress, writeSave } from '../../src/relics/passe/rules/save.ts';
import { scoreOf } from '../../src/relics/passe/rules/score.ts';
import { firstBout, isOver, Tournament } from '../../src/relics/passe/rules/tournament.ts';
import { Playback } from '../../src/relics/passe/screen/playback.ts';
import { VERSIONS } from '../../src/relics/passe/versions/index.ts';
import { FAST, MASTER, SLOW, versionOf } from './passe-subjects.ts';

const begin = (version, onAction) => new Tournament(version, firstBout(version, 1), onAction);

function fightRound(tournament) {
  tournament.aim('hero1.1', 'foe1.1');
  tournament.engage();
}

describe('a tournament', () => {
  test('a bout won pays for wounds, purse, health and speed, then gives rest', () => {
    const tournament = begin(versionOf({ hero: MASTER, foes: [{ ...SLOW, health: 6 }, {}] }));
    tournament.engage();
    fightRound(tournament);
    const { bout, banked, combat } = tournament.progress;
    expect([bout, banked]).toEqual([1, 6 * 20 + 500 + 16 * 25 + 4 * 150]);
    expect([combat.round, combat.fighters[0].wounds]).toEqual([1, 4 - 3]);
  });

  test('flight skips a bout with no purse and no rest, and surrender ends the game', () => {
    const version = versionOf({ foes: [{}, {}, {}] });
    const tournament = begin(version);
    tournament.engage();
    tournament.giveUp('flee');
    expect(tournament.progress).toMatchObject({ bout: 1, banked: 0, combat: { fighters: [{ wounds: 4 }, {}] } });
    tournament.giveUp('surrender');
    expect(isOver(version, tournament.progress)).toBe(true);
  });

  test('defeat ends the game, and costs a quarter of the points', () => {
    const version = versionOf({ hero: { ...MASTER, health: 4 }, foes: [SLOW, {}] });
    const tournament = begin(version);
    fightRound(tournament);
    tournament.engage();
    expect([isOver(version, tournament.progress), scoreOf(tournament.progress)]).toEqual([true, 6 * 20 * 0.75]);
  });

  test('an answer goes when the die that forced it turns away', () => {
    const tournament = begin(versionOf({ hero: FAST, foes: [{ dice: 2 }] }));
    for (const to of ['foe1.1', 'foe1.2']) tournament.aim('hero1.1', to);
    expect(tournament.progress.combat.arrows.map(({ from }) => from)).toEqual(['hero1.1', 'foe1.2']);
  });

  test('the save of any action in a round resumes to the same next round', () => {
    const version = versionOf({ hero: { dice: 2 }, foes: [{ ...SLOW, health: 4, dice: 2 }, {}] });
    const saves = [];
    const tournament = begin(version, (progress) => saves.push(writeSave(progress)));
    tournament.aim('hero1.2', 'foe1.1');
    fightRound(tournament);
    const midway = saves.map((text) => readProgress(version, text)).filter(({ combat }) => combat.spent.length > 0);
    expect([tournament.progress.bout, midway.length > 2]).toEqual([1, true]);
    for (const progress of midway) expect(new Tournament(version, progress).progress).toEqual(tournament.progress);
  });

  test('the screen is shown each action in order, and takes no arrow until it has caught up', () => {
    const shown = [];
    const playback = new Playback(({ entry }) => shown.push(entry));
    const tournament = begin(versionOf(), (progress) => playback.add(progress, 'here'));
    tournament.engage();
    expect([shown.at(-1).type, playback.awaitsArrows]).toEqual(['strike', false]);
    playback.step(5);
    expect([shown, playback.awaitsArrows]).toEqual([tournament.progress.combat.log, true]);
  });
});

describe('in a cabinet', () => {
  const version = versionOf({ hero: { ...FAST, dice: 2 }, foes: [{ dice: 2 }] });

  function openTab({ saved = undefined, seed = 1, id = expect.getState().currentTestName } = {}) {
    const life = new AbortController();
    onTestFinished(() => life.abort());
    const drawer = { read: () => saved, write: vi.fn(), clear: vi.fn(), setAside: vi.fn() };
    const origins = [];
    const { tournament, earned } = keepTournament({ id, seed, drawer, signal: life.signal }, version, (_, from) =>
      origins.push(from),
    );
    return { tournament, earned, drawer, origins, lastSave: () => drawer.write.mock.lastCall[0] };
  }

  test('each action is saved with its format, and a reload resumes it', () => {
    const { tournament, drawer, lastSave } = openTab();
    fightRound(tournament);
    tournament.aim('hero1.2', 'foe1.2');
    expect(drawer.write).toHaveBeenCalledTimes(tournament.progress.combat.log.length);
    expect(JSON.parse(lastSave()).format).toBe(1);
    expect(openTab({ saved: lastSave(), seed: 2 }).tournament.progress).toEqual(tournament.progress);
  });

  test.each([
    ['it is not JSON', (text) => text.slice(0, 40)],
    ['"format" must be 1', (text) => text.replace('"format":1', '"format":2')],
    ['"bout" must be', (text) => text.replace('"bout":0', '"bout":4')],
    ['fighters, dice and arrows agree', (text) => text.replace('"arrows":[]', '"arrows":[{"from":"a","to":"b"}]')],
    ['fighters, dice and arrows agree', (text) => text.replace('"id":"foe1.2"', '"id":"foe1.7"')],
    ['not those of this bout', (text) => text.replaceAll('foe1', 'foe2')],
  ])('a damaged save is set aside before a new game is written: %s', (reason, damage) => {
    const { drawer } = openTab({ saved: damage(openTab().lastSave()) });
    expect(drawer.setAside).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(reason));
    expect(drawer.setAside).toHaveBeenCalledBefore(drawer.write);
  });

  test('two tabs share their arrows both ways with no echo, and another Relic hears nothing', async () => {
    const first = openTab();
    const [second, stranger] = [openTab({ saved: first.lastSave() }), openTab({ id: 'another' })];
    first.tournament.aim('hero1.1', 'foe1.2');
    await vi.waitFor(() => expect(second.tournament.progress.combat.arrows).toHaveLength(2));
    expect(second.drawer.write).not.toHaveBeenCalled();
    second.tournament.withdraw('foe1.2');
    // Messages keep their order, so an echo would have come before this one.
    await vi.waitFor(() => expect(first.tournament.progress.combat.arrows).toEqual([]));
    expect([first, second, stranger].map(({ origins }) => origins.filter((from) => from !== 'here').length)).toEqual([
      1, 2, 0,
    ]);
  });

  async function race(...acts) {
    const first = openTab();
    const tabs = [first, openTab({ saved: first.lastSave() })];
    for (const [i, act] of acts.entries()) act(tabs[i].tournament);
    await vi.waitFor(() => {
      expect(tabs.some(({ origins }) => origins.includes('elsewhere'))).toBe(true);
      expect(tabs[0].tournament.progress).toEqual(tabs[1].tournament.progress);
    });
    return tabs;
  }

  test('two tabs that aim in the same instant come to the same arrows', async () => {
    const [first] = await race(
      (tournament) => tournament.aim('hero1.1', 'foe1.2'),
      (tournament) => tournament.aim('hero1.2', 'foe1.1'),
    );
    expect(first.tournament.progress.combat.arrows.filter(({ from }) => from.startsWith('hero'))).toHaveLength(1);
  });

  test('an ending prevails over a round played in the same instant, and only its own tab has the score', async () => {
    const tabs = await race(fightRound, (tournament) => tournament.giveUp('surrender'));
    expect(tabs.map(({ earned }) => earned())).toEqual([undefined, 0]);
  });
});

describe('versions', () => {
  test('a bad one is refused, with the field at fault', () => {
    expect(() => versionOf({ hero: { dice: 6 } })).toThrow('"heroes.0.dice" must be a whole number from 1 to 5');
    expect(() => versionOf({ scene: 'moon' })).toThrow('"scene" must be one of lists');
  });

  test.each(Object.keys(VERSIONS))('in %s, the bot repeats itself, and skill pays', (era) => {
    const total = (skill) => [1, 2, 3, 4, 5, 6].reduce((sum, seed) => sum + bot(era, seed, skill), 0);
    expect(bot(era, 1, 0.5)).toBe(bot(era, 1, 0.5));
    expect(total(1)).toBeGreaterThan(total(0) * 1.3);
  });
});
