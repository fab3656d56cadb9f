// Redraws the pictures of the README and the docs from the built site.
import { withSite } from './site.mjs';

const PICTURES = [
  { file: 'lanternes', tableau: 1, view: 'entrance' },
  { file: 'perspectives', tableau: 2, view: 'entrance' },
  { file: 'roi-soleil', tableau: 3, view: 'entrance' },
];

await withSite(async (open) => {
  for (const { file, tableau, view } of PICTURES) {
    const page = await open({ tableau, quality: 'high', lang: 'en' }, { width: 1440, height: 900 });
    await page.evaluate((name) => {
      __ls7h.view(name);
      __ls7h.step(2);
      __ls7h.render();
    }, view);
    await page.screenshot({ path: `docs/pictures/${file}.jpg`, quality: 86 });
    await page.close();
  }
});
