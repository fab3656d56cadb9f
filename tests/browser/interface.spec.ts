import { expect } from '@playwright/test';
import { openWalk, test } from './walk-page.ts';

test('the interface speaks French and English in its own fonts, and reports a bad parameter as text', async ({
  page,
}) => {
  await openWalk(page, { lang: 'fr', seed: '<b>7</b>' });
  await expect(page.getByRole('status').filter({ hasText: 'Rue des Lanternes' })).toContainText('1350');
  await expect(page.getByRole('status').filter({ hasText: 'ignoré' })).toContainText('seed=<b>7</b>');
  await expect(page.locator('.hint')).toContainText('marcher');
  await page.getByRole('button', { name: 'Fermer' }).click();
  await page.getByRole('button', { name: 'English' }).click();
  await expect(page.locator('.hint')).toContainText('walk');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  const loaded = await page.evaluate(() =>
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family.replaceAll('"', '')),
  );
  expect(loaded.sort()).toEqual(['Alegreya', 'Alegreya SC']);
});

test('without WebGL 2, a message says so', async ({ page }) => {
  await page.addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
    };
  });
  await page.goto('?lang=en');
  await expect(page.getByRole('alert')).toContainText('needs WebGL 2');
});
