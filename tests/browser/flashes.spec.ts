import { expect } from '@playwright/test';
import sharp from 'sharp';
import { frame, openWalk, step, test } from './walk-page.ts';

const FRAMES_A_SECOND = 16;
/** A swing of this much, out of 255, is half a flash. */
const SWING = 12;

function countFlashes(levels) {
  let [turns, extreme, way] = [0, levels[0], 0];
  for (const level of levels) {
    if ((level - extreme) * way > 0) extreme = level;
    else if (Math.abs(level - extreme) >= SWING) [turns, extreme, way] = [turns + 1, level, Math.sign(level - extreme)];
  }
  return turns / 2;
}

test('no part of the neon street flashes more than three times a second @full', async ({ page }) => {
  expect(
    countFlashes(Array.from({ length: FRAMES_A_SECOND }, (_, i) => (i & 2) * SWING)),
    'the count itself',
  ).toBeGreaterThan(3);
  await page.setViewportSize({ width: 320, height: 200 });
  await openWalk(page, { tableau: 6, quality: 'high' });
  for (const view of ['entrance', 'facade']) {
    const frames = [];
    for (let i = 0; i <= FRAMES_A_SECOND; i++) {
      frames.push(
        await sharp(await frame(page, view))
          .greyscale()
          .resize(16, 10)
          .raw()
          .toBuffer(),
      );
      await step(page, 1 / FRAMES_A_SECOND);
    }
    expect(frames[0].equals(frames[5]), 'something moves').toBe(false);
    expect(
      Math.max(...[...frames[0].keys()].map((tile) => countFlashes(frames.map((tiles) => tiles[tile])))),
    ).toBeLessThanOrEqual(3);
  }
});
