import { expect } from '@playwright/test';
import { Random } from '../../../src/core/random.ts';
import { decide } from '../../../src/relics/souffle/bot.ts';
import { advance } from '../../../src/relics/souffle/rules/advance.ts';
import { createArena, ticksIn } from '../../../src/relics/souffle/rules/state.ts';
import { VERSIONS } from '../../../src/relics/souffle/versions/index.ts';

const TURN_TIME = 0.5;

function keysOf({ heading, breathe }) {
  const [x, y] = heading === undefined ? [0, 0] : [Math.cos(heading), Math.sin(heading)].map(Math.round);
  const wanted = { ArrowLeft: x < 0, ArrowRight: x > 0, ArrowUp: y < 0, ArrowDown: y > 0, Space: breathe };
  return { keys: Object.keys(wanted).filter((key) => wanted[key]), x, y };
}

/** Plays the game of 1350 by keyboard, as the bot plays the same seed beside it. Returns the score that it must show. */
export async function playSouffle(page) {
  const seed = await page.locator('[data-seed]').getAttribute('data-seed');
  const arena = createArena(VERSIONS.medieval, seed);
  const random = new Random('keyboard');
  let held = [];
  const hold = async (keys) => {
    for (const key of held) if (!keys.includes(key)) await page.keyboard.up(key);
    for (const key of keys) if (!held.includes(key)) await page.keyboard.down(key);
    held = keys;
  };

  while (!arena.ending) {
    const orders = decide(arena, random, 1);
    const { keys, x, y } = keysOf(orders);
    await hold(keys);
    await page.evaluate((seconds) => __ls7h.step(seconds), TURN_TIME);
    const heading = x || y ? Math.fround(Math.atan2(y + 0, x + 0)) : undefined;
    for (let i = ticksIn(TURN_TIME); i > 0; i--) advance(arena, { heading, breathe: orders.breathe });
  }
  await hold([]);
  await expect(page.locator('.souffle canvas')).toHaveAccessibleName(new RegExp(`score ${arena.score},`));
  await page.evaluate(() => __ls7h.step(3));
  return arena.score;
}
