import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { RECORDS } from '../../src/tableaux/starting-records.ts';
import { test } from './walk-page.ts';

/** Little enough to be built quickly, many times over. */
const LANE = {
  name: 'Ruelle <b>Courte</b>',
  era: 'grandSiecle',
  length: 20,
  buildings: [
    { side: 'west', z: 0, width: 7, height: 9, stories: 2, name: 'Le Coq' },
    { side: 'east', z: 2, width: 7, height: 9, stories: 2, name: 'La Poule' },
  ],
  props: [{ kind: 'barrel', x: 0, z: 3 }],
  people: [],
  landmarks: [],
  backdrop: [],
  gates: [{ leads: 'forward', prop: { kind: 'seal', y: 3, z: 7 } }],
};
const KEY = 'ls7h.workshop';

test.use({ viewport: { width: 800, height: 480 }, actionTimeout: 60_000 });

const button = (page, name) => page.getByRole('button', { name, exact: true }).first();
const tab = (page, name) => page.getByRole('tab', { name }).click();
const field = (page, name) => page.getByRole('spinbutton', { name, exact: true });
const caption = (page) => page.locator('.caption .name');
const triangles = (page) => page.locator('[data-count="triangles"] b');
const built = (page) => expect(page.locator('.view')).not.toHaveAttribute('data-state', 'building');
const stored = async (page) => JSON.parse(await page.evaluate((key) => localStorage[key], KEY)).street;
const violations = async (page) =>
  (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);

async function openLane(page, query = 'lang=en') {
  await page.route('**/lane.json', (route) => route.fulfill({ json: LANE }));
  await page.goto(`workshop.html?quality=low&manual=1&street=lane.json&${query}`);
  await expect(caption(page)).toHaveText(LANE.name);
  await built(page);
}

/** Counts what the view's context draws and holds. The catalogue's own canvas is not in the page. */
function countWebGL() {
  window.counts = { draws: 0, held: 0 };
  const steps = { drawElements: ['draws', 1], drawArrays: ['draws', 1] };
  for (const kind of ['Texture', 'Buffer'])
    Object.assign(steps, { [`create${kind}`]: ['held', 1], [`delete${kind}`]: ['held', -1] });
  for (const [name, [count, step]] of Object.entries(steps)) {
    const original = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...parameters) {
      if (this.canvas.role === 'application') counts[count] += step;
      return original.apply(this, parameters);
    };
  }
}

async function countsAtRest(page) {
  await expect(page.locator('.view')).toHaveAttribute('data-state', 'ready');
  return page.evaluate(() => counts);
}

async function enter(box, text) {
  await box.fill(text);
  await box.press('Enter');
}

async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
const saved = async (page) => JSON.parse((await downloadBy(page, 'Save')).bytes);

/** Finds something on the screen by its outline, and lets go of it again. */
async function locate(page, path) {
  await tab(page, 'Edit');
  await page.getByRole('combobox', { name: 'Selection' }).selectOption(path);
  const { x, y, width, height } = await page.locator('.outline .edges').boundingBox();
  await page.getByRole('combobox', { name: 'Selection' }).selectOption('');
  await expect(page.locator('.outline')).toBeHidden();
  return [x + width / 2, y + height / 2];
}

async function dragFrom(page, [x, y], by) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + by, y, { steps: 4 });
  await page.mouse.up();
}

test('@full workshop: houses and props are picked, changed, moved, added and removed, and all is undone', async ({
  page,
}) => {
  await page.addInitScript(countWebGL);
  await openLane(page);
  const first = await countsAtRest(page);
  await tab(page, 'Edit');
  await page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
  expect(await countsAtRest(page)).toEqual(first);
  const count = await triangles(page).textContent();
  await page.mouse.click(...(await locate(page, 'buildings.0')));
  await expect(caption(page)).toHaveText('Le Coq');

  await expect(page.locator('[data-option="wall"]')).toBeVisible();
  await expect(page.locator('[data-option="front"]'), 'it would do nothing in this style').toBeHidden();
  await enter(field(page, 'Storeys'), '9');
  await expect(page.getByRole('alert')).toContainText('Storeys: must be at most');
  await expect(field(page, 'Storeys')).toHaveValue('2');
  await enter(field(page, 'Storeys'), '3');
  await expect(triangles(page)).not.toHaveText(count);
  await page.locator('[data-option="wall"] summary').click();
  await page.getByRole('radio', { name: 'Woad' }).check();
  await page.getByText('Relic', { exact: true }).click();
  await page.getByRole('checkbox', { name: 'Relic’s plaque' }).check();
  await enter(page.getByRole('textbox', { name: 'Title' }), 'Toupie');
  await button(page, 'Add one').click();
  expect(await violations(page)).toEqual([]);
  await button(page, 'Width: back to the default').click();
  const [house] = (await saved(page)).buildings;
  const scores = [...RECORDS[1680].souffle, 0].map((score) => ({ score }));
  expect(house).toMatchObject({ stories: 3, wall: 'woad', relic: { title: 'Toupie', scores } });
  expect(house).not.toHaveProperty('width');

  await page.getByLabel('Side of the street', { exact: true }).selectOption('east');
  await page.getByText('1 fault').click();
  await page.getByRole('button', { name: /La Poule: this house overlaps “Le Coq”/ }).click();
  await expect(caption(page)).toHaveText('La Poule');
  await page.keyboard.press('Control+z');
  await expect(page.getByText('No fault')).toBeVisible();

  const barrel = await locate(page, 'props.0');
  await page.mouse.click(...barrel);
  await expect(caption(page)).toHaveText('Barrel');
  await dragFrom(page, barrel, 60);
  await expect(field(page, 'Across (x)')).not.toHaveValue('0');
  const dragged = await field(page, 'Across (x)').inputValue();
  await page.keyboard.press('Control+z');
  await expect(field(page, 'Across (x)')).toHaveValue('0');
  await page.keyboard.press('Control+y');
  await expect(field(page, 'Across (x)')).toHaveValue(dragged);
  await page.keyboard.press('r');
  await expect(field(page, 'Turned by')).toHaveValue('15');
  await page.keyboard.press('Delete');

  await tab(page, 'Catalogue');
  await page.getByRole('searchbox').fill('snowm');
  const picture = page.locator('[data-sample="snowman"] canvas');
  await expect(picture).toHaveJSProperty('width', 192);
  const opacity = (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, 97, 97);
    return [data[3], data.at(-1)];
  };
  expect(await picture.evaluate(opacity)).toEqual([0, 255]);
  await picture.click();
  const before = (await saved(page)).props;
  await page.getByRole('application').press('Shift+ArrowUp');
  const after = (await saved(page)).props;
  expect(after.map(({ kind }) => kind)).toEqual(['snowman']);
  expect(Math.hypot(after[0].x - before[0].x, after[0].z - before[0].z)).toBeCloseTo(1);

  for (let step = 0; step < 11; step++) await page.keyboard.press('Control+z');
  expect(await saved(page)).toEqual({ format: 1, ...LANE });
  await expect(triangles(page)).toHaveText(count);
  expect((await countsAtRest(page)).held).toBe(first.held);
  await page.keyboard.press('Control+Shift+z');
  await expect(field(page, 'Storeys')).toHaveValue('3');

  const { name, bytes } = await downloadBy(page, 'Download this house (.glb)');
  expect([name, `${bytes.subarray(0, 4)}`]).toEqual(['le-coq.glb', 'glTF']);
});

test('@full workshop: no file, link, reload or damaged store loses the draft', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript((key) => localStorage.length === 0 && localStorage.setItem(key, '{"format":1,"str'), KEY);
  await openLane(page);
  expect(`${(await downloadBy(page, 'Download it')).bytes}`).toBe('{"format":1,"str');
  await expect(button(page, 'Download it')).toBeHidden();
  const { bytes } = await downloadBy(page, 'Download the street (.glb)');
  expect(`${bytes.subarray(0, 4)}`).toBe('glTF');

  const pick = async (text) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open').click()]);
    await chooser.setFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  };
  await pick('{\n  "era": "neon",\n  "buildings": [{ "widht": 6 }]\n}');
  await expect(page.getByRole('alert')).toContainText(/mine\.json.*line 3.*width/s);
  await pick(JSON.stringify({ ...LANE, buildings: [{ stories: 9, height: 6 }] }, null, 1));
  await expect(page.getByRole('alert')).toContainText(/line 7.*stories/s);
  expect(await saved(page)).toEqual({ format: 1, ...LANE });

  await button(page, 'Share').click();
  await expect(page.getByRole('status').filter({ hasText: 'copied' })).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.json'));
    return transfer;
  }, '{ "Era": "Grand Siècle", "length": "30", } // mine');
  await page.dispatchEvent('.view', 'drop', { dataTransfer });
  await expect(field(page, 'Length')).toHaveValue('30');
  const seed = page.getByRole('textbox', { name: 'Seed' });
  await button(page, 'Another street').click();
  await expect(seed).not.toHaveValue('0');
  await button(page, 'Undo').click();
  await expect(seed).toHaveValue('0');
  await button(page, 'Redo').click();
  await enter(page.getByRole('textbox', { name: 'Name' }), 'Rue Gardée');
  await enter(field(page, 'Direction'), '90');
  const mine = await saved(page);
  expect(Object.keys(mine).sort()).toEqual(['era', 'format', 'length', 'name', 'seed', 'theme']);
  expect(mine.theme.light.keyPosition[0]).toBeLessThan(-30);

  await page.reload();
  await expect(caption(page)).toHaveText('Rue Gardée');
  await page.evaluate((hash) => location.assign(hash), new URL(link).hash);
  await expect(page.getByText('previous draft is kept')).toBeVisible();
  expect(await stored(page)).toEqual({ format: 1, ...LANE });
  await page.getByLabel('Start from').selectOption({ label: `Rue Gardée · Grand Siècle · ${mine.seed}` });
  await page.getByRole('tabpanel').getByRole('button', { name: 'Open' }).click();
  await expect(caption(page)).toHaveText('Rue Gardée');
  expect(await saved(page)).toEqual(mine);
  expect({ format: 1, ...(await stored(page)) }).toEqual(mine);

  await page.goto('workshop.html?quality=low&lang=en&tableau=2');
  await expect(caption(page)).toHaveText('Rue des Perspectives');
  await button(page, 'Undo').click();
  await expect(caption(page)).toHaveText('Rue Gardée');
});

test('@full workshop: on a phone, in French and with no storage, the street is edited and walked', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new Error('blocked');
      },
    }),
  );
  await openLane(page, 'lang=fr');
  await expect(page.getByRole('alert')).toContainText('refuse de garder');
  expect(await violations(page)).toEqual([]);
  expect(await page.locator('.workshop').evaluate(({ scrollWidth }) => scrollWidth)).toBe(360);
  await page.getByRole('tab', { name: 'Rue' }).press('ArrowRight');
  await page.getByRole('combobox', { name: 'Sélection' }).selectOption({ label: 'Tonneau (3 m)' });
  await button(page, 'Retirer').click();

  await button(page, 'S’y promener').click();
  await expect(page.locator('.stroll .title')).toContainText(LANE.name);
  await page.keyboard.press('Escape');
  await expect(page.locator('.stroll')).toHaveCount(0);
  await button(page, 'English').click();
  await button(page, 'Undo').click();
  await expect(caption(page)).toHaveText('Barrel');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});
