// Redraws the docs' pictures: the seven entrances, the catalogue of props and figures, and the workshop.

import sharp from 'sharp';
import { drawCatalogue } from './catalogue/draw.mjs';
import { withSite } from './site.mjs';
import { drawWorkshop } from './workshop-picture.mjs';

const [WIDE, SMALL] = [
  { width: 1800, height: 1000 },
  { width: 600, height: 375 },
];
const COLUMNS = 3;

await withSite(async (open) => {
  const tiles = [];
  for (let tableau = 1; tableau <= 7; tableau++) {
    const page = await open({ tableau, quality: 'high' }, tableau === 1 ? WIDE : { width: 1200, height: 750 });
    await page.evaluate(() => {
      __ls7h.step(2);
      __ls7h.render();
    });
    const frame = await page.screenshot({ style: '.walk > :not(canvas) { visibility: hidden }' });
    const place = tableau - 2;
    tiles.push(
      tableau === 1
        ? { input: frame, left: 0, top: 0 }
        : {
            input: await sharp(frame).resize(SMALL).toBuffer(),
            left: (place % COLUMNS) * SMALL.width,
            top: WIDE.height + Math.floor(place / COLUMNS) * SMALL.height,
          },
    );
    await page.close();
  }
  await sharp({
    create: { width: WIDE.width, height: WIDE.height + 2 * SMALL.height, channels: 3, background: 'black' },
  })
    .composite(tiles)
    .jpeg({ quality: 86 })
    .toFile('docs/pictures/streets.jpg');
});

await drawCatalogue('docs/pictures/catalogue.jpg');

await drawWorkshop('docs/pictures/workshop.jpg');
