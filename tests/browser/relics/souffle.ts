import { expect } from '@playwright/test';
import { Random } from '../../../src/core/random.ts';
import { decide } from '../../../src/relics/souffle/bot.ts';
import { advance } from '../../../src/relics/souffle/rules/advance.ts';
import { createArena, ticksIn } from '../../../src/relics/souffle/rules/state.ts';
import { VERSIONS } from '../../../src/relics/souffle/versions/index.ts';
import { RECORDS } from '../../../src/tableaux/starting-records.ts';

/** Each turn costs the browser a frame, so they are few and long. */
const TURN_TIME = 1.5;
const ATTEMPTS = 60;
const LONGER_THAN_A_GAME = 130;

function keysOf({ heading, breathe }) {
  const [x, y] = heading === undefined ? [0, 0] : [Math.cos(heading), Math.sin(heading)].map(Math.round);
  const wanted = { ArrowLeft: x < 0, ArrowRight: x > 0, ArrowUp: y < 0, ArrowDown: y > 0, Space: breathe };
  return Object.keys(wanted).filter((key) => wanted[key]);
}

/** Has the bot try the seed until it passes `goal`. Returns the keys of each turn, and the score if it then lets go. */
function rehearse(seed, goal) {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const arena = createArena(VERSIONS.medieval, seed);
    const random = new Random(attempt);
    const turns = [];
    while (!arena.ending && arena.score <= goal) {
      const { heading } = decide(arena, random, 0.8);
      const orders = { heading: heading && Math.fround(heading), breathe: true };
      turns.push(keysOf(orders));
      for (let i = ticksIn(TURN_TIME); i > 0; i--) advance(arena, orders);
    }
    while (!arena.ending) advance(arena);
    if (arena.score > goal) return { turns, score: arena.score };
  }
  throw new Error(`The bot never passes ${goal} with the seed ${seed}.`);
}

/** Plays the opened game of 1350 to its end by keyboard, past the third record. Returns the score that the rules give. */
export async function playSouffle(page) {
  const seed = await page.locator('[data-seed]').getAttribute('data-seed');
  const { turns, score } = rehearse(seed, RECORDS[1350].souffle[2]);
  let held = [];
  for (const keys of [...turns, []]) {
    for (const key of held) if (!keys.includes(key)) await page.keyboard.up(key);
    for (const key of keys) if (!held.includes(key)) await page.keyboard.down(key);
    held = keys;
    await page.evaluate((seconds) => __ls7h.step(seconds), keys.length > 0 ? TURN_TIME : LONGER_THAN_A_GAME);
  }
  await expect(page.locator('.souffle')).toHaveCount(0);
  return score;
}
