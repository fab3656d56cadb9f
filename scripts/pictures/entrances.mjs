import sharp from 'sharp';
import { importSource } from '../import-source.mjs';
import { withSite } from '../site.mjs';

const { TABLEAUX } = await importSource('src/tableaux/tableaux.ts');
const ERAS = [...new Set(TABLEAUX.map(({ era }) => era))];
const SEEDS = [1, 2, 3];
const TOWNS = [
  { era: 'medieval', seed: 1 },
  { era: 'renaissance', seed: 2 },
  { era: 'belleEpoque', seed: 5 },
];
const ABOVE = { from: [-45, 60, -50], to: [0, 5, 0] };
const COLUMNS = 3;
const [WIDE, SMALL] = [
  { width: 1800, height: 1000 },
  { width: 600, height: 375 },
];

const inGrid = (rank, top = 0) => ({
  ...SMALL,
  left: (rank % COLUMNS) * SMALL.width,
  top: top + Math.floor(rank / COLUMNS) * SMALL.height,
});

/** Draws each tile's walk, from its entrance or its `view`, `finer` times its size, and joins them in one picture. */
const drawSheet = (path, tiles) =>
  withSite(async (open) => {
    const drawn = [];
    for (const { parameters, width, height, left, top, finer = 1, view = 'entrance' } of tiles) {
      const page = await open({ quality: 'high', ...parameters }, { width: width * finer, height: height * finer });
      await page.evaluate(async (name) => {
        __ls7h.view(name);
        await __ls7h.settled();
        __ls7h.step(2);
        __ls7h.render();
      }, view);
      const frame = await page.screenshot({ style: '.walk > :not(canvas) { visibility: hidden }' });
      drawn.push({ input: await sharp(frame).resize({ width, height }).toBuffer(), left, top });
      await page.close();
    }
    const height = tiles.at(-1).top + SMALL.height;
    await sharp({ create: { width: WIDE.width, height, channels: 3, background: 'black' } })
      .composite(drawn)
      .jpeg({ quality: 86 })
      .toFile(path);
  });

/** The first street, large, over the others. */
export const drawStreets = (path) =>
  drawSheet(
    path,
    TABLEAUX.map((_, i) => ({
      parameters: { tableau: i + 1 },
      ...(i === 0 ? { ...WIDE, left: 0, top: 0 } : { ...inGrid(i - 1, WIDE.height), finer: 2 }),
    })),
  );

/** A row for each era. */
export const drawGenerated = (path) =>
  drawSheet(
    path,
    ERAS.flatMap((era) => SEEDS.map((seed) => ({ era, seed }))).map((file, i) => ({
      parameters: { street: `data:application/json,${JSON.stringify(file)}` },
      ...inGrid(i),
    })),
  );

/** A column for each town. */
export const drawTowns = (path) =>
  drawSheet(
    path,
    ['above', 'entrance'].flatMap((view, row) =>
      TOWNS.map((town, column) => ({
        parameters: {
          street: `data:application/json,${JSON.stringify({ ...town, plan: 'town', views: { above: ABOVE } })}`,
        },
        view,
        ...inGrid(row * COLUMNS + column),
      })),
    ),
  );
