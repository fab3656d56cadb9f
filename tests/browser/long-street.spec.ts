import { expect } from '@playwright/test';
import sharp from 'sharp';
import { importSource } from '../../scripts/import-source.mjs';
import { frame, openWalk, place, test } from './walk-page.ts';

const open = (page, file, quality) =>
  openWalk(page, { quality, street: `data:application/json,${encodeURIComponent(JSON.stringify(file))}` });
const stats = (page) => page.evaluate(() => __ls7hStats);

test.use({ viewport: { width: 320, height: 200 } });

test('the check counts, with no browser, what a frame then costs @full', async ({ page }) => {
  const file = { era: 'neon', seed: 7 };
  await open(page, file, 'high');
  await frame(page, 'entrance');
  const drawn = await stats(page);
  const { checkStreet } = await importSource('src/street/check/check-street.ts');
  const { loadStreet } = await importSource('src/street/file/load-street.ts');
  const counts = checkStreet(loadStreet(file)).counts.filter(({ name }) => name in drawn);
  expect(counts).toHaveLength(6);
  for (const { name, value } of counts) expect(drawn[name], name).toBeLessThanOrEqual(value);
  // The check counts for a far larger screen.
  expect(drawn.triangles / counts.find(({ name }) => name === 'triangles').value).toBeGreaterThan(0.4);
});

test('a street of 400 m is lit and in budget from end to end @full', async ({ page }) => {
  await open(page, { era: 'medieval', seed: 7, length: 400 }, 'medium');
  for (const pose of [
    { z: -193, yaw: 0 },
    { z: 0, yaw: 1 },
    { z: 190, yaw: 3.1 },
  ]) {
    await place(page, { x: 0, ...pose });
    const [red, , blue] = (await sharp(await frame(page)).stats()).channels;
    const { overBudget, triangles } = await stats(page);
    expect(overBudget.filter((name) => name !== 'frameMs')).toEqual([]);
    expect(triangles).toBeGreaterThan(20_000);
    // Moonlight alone is blue: only the baked lamps can warm the picture.
    expect(red.mean / blue.mean).toBeGreaterThan(1);
  }
});
