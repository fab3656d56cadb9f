import { withSite } from '../site.mjs';

/** Writes a picture of the workshop as it first opens, with a house selected and the palette unfolded. */
export const drawWorkshop = (path) =>
  withSite(async (open) => {
    const page = await open({ quality: 'high', lang: 'en' }, { width: 1440, height: 900 }, 'workshop.html');
    await page.locator('[data-state="ready"]').waitFor();
    await page.getByRole('application').click({ position: { x: 800, y: 400 } });
    await page.locator('[data-option="wall"] summary').click();
    await page.screenshot({ path, quality: 86 });
  });
