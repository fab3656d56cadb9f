import { deflateSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { test } from './walk-page.ts';

/** The hash of a shared link, as the docs give it. */
const packStreet = (street) => `#street=${deflateSync(JSON.stringify(street)).toString('base64url')}`;

/** Its houses overlap and it has no gate, so that there are two faults to list. */
const LANE = {
  name: 'Ruelle des Longs Noms de Rue',
  era: 'grandSiecle',
  length: 20,
  buildings: [
    { side: 'west', z: -2, width: 7, name: 'Le Coq' },
    { side: 'west', z: 4, width: 7, name: 'La Poule' },
  ],
  props: [],
  people: [],
  landmarks: [],
  backdrop: [],
  gates: [],
};

test.use({ hasTouch: true, viewport: { width: 390, height: 664 }, actionTimeout: 60_000 });

const button = (page, name) => page.getByRole('button', { name, exact: true }).first();
const stored = (page) => page.evaluate(() => JSON.parse(localStorage['ls7h.workshop']).street);
const depths = async (page) => (await stored(page)).buildings.map(({ depth }) => depth);

async function openLane(page, lang) {
  await page.goto(`workshop.html?quality=low&manual=1&lang=${lang}${packStreet(LANE)}`);
  await expect(page.locator('.caption .name')).toHaveText(LANE.name);
}

test('@full workshop: what is typed goes to the house that it was typed for, whatever ends the typing', async ({
  page,
}) => {
  await openLane(page, 'en');
  await page.reload();
  await expect(page.locator('.view')).toHaveAttribute('data-state', /lighting|ready/);
  expect((await stored(page)).name).toBe(LANE.name);

  const [list, depth] = [
    page.getByRole('combobox', { name: 'Selection' }),
    page.getByRole('spinbutton', { name: 'Depth' }),
  ];
  await page.getByRole('tab', { name: 'Edit' }).tap();
  await list.selectOption('buildings.1');
  await depth.fill('7,5');
  await list.selectOption('buildings.0');
  expect(await depths(page)).toEqual([undefined, 7.5]);

  await depth.fill('9');
  await button(page, 'Undo').dispatchEvent('click');
  await button(page, 'Redo').tap();
  expect(await depths(page)).toEqual([9, 7.5]);

  // Two steps back, the second house is selected, and the camera is still on the first.
  const { x, y, width, height } = await page.locator('.outline .edges').boundingBox();
  for (const _ of [1, 2]) await button(page, 'Undo').tap();
  await expect(page.locator('.caption .name')).toHaveText('La Poule');
  await depth.fill('7');
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(page.locator('.caption .name')).toHaveText('Le Coq');
  expect(await depths(page)).toEqual([undefined, 7]);
  await depth.fill('9');
  await depth.press('Enter');

  for (const text of ['deep', '1,500']) {
    await depth.fill(text);
    await depth.press('Enter');
  }
  await expect(page.getByRole('alert')).toHaveText(/^Depth: “1,500” is ambiguous/);
  await expect(depth).toHaveValue('9');
  await expect(page.getByRole('spinbutton', { name: 'Along (z)' })).toHaveAttribute('inputmode', 'text');
  await button(page, 'Français').tap();
  await expect(page.getByRole('alert')).toContainText('est ambigu');

  await page.getByRole('spinbutton', { name: 'Profondeur' }).fill('10');
  await page.reload();
  expect(await depths(page)).toEqual([10, 7]);
});

/** Runs in the page: the controls that are too small, lie off the screen or cover one another, and the text that is too small. */
function flawsOfLayout() {
  const name = (element) => element.ariaLabel || element.textContent || element.outerHTML;
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  function seenPartOf(element) {
    let { left, top, right, bottom } = element.getBoundingClientRect();
    for (let parent = element.parentElement; parent; parent = parent.parentElement) {
      if (getComputedStyle(parent).overflowY === 'visible') continue;
      const frame = parent.getBoundingClientRect();
      [top, bottom] = [Math.max(top, frame.top), Math.min(bottom, frame.bottom)];
    }
    return { left, top, right, bottom };
  }
  const controls = shown('button, a, input, select, summary');
  const boxes = controls.map(seenPartOf);
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  const hasText = ({ childNodes }) => [...childNodes].some(({ data }) => data?.trim());
  return [
    ...controls.flatMap((control, i) => {
      const { width, height, left, right } = control.getBoundingClientRect();
      const other = boxes.findIndex((box, j) => j > i && meet(box, boxes[i]));
      return [
        Math.min(width, height) < 43.9 && `${name(control)} is ${width} × ${height}`,
        (left < 0 || right > innerWidth) && `${name(control)} is off the screen`,
        other >= 0 && `${name(control)} meets ${name(controls[other])}`,
      ].filter(Boolean);
    }),
    ...shown('body *')
      .filter((each) => hasText(each) && Number.parseFloat(getComputedStyle(each).fontSize) < 12)
      .map((each) => `${name(each)} is small`),
  ];
}

test('@full workshop: from 320 px, controls fit a finger and cover no other', async ({ page }) => {
  await openLane(page, 'fr');
  await page.getByText('2 défauts').tap();
  await button(page, 'Partager').tap();
  await page.getByRole('textbox', { name: 'Lien vers cette rue' }).focus();
  for (const tab of ['Rue', 'Modifier']) {
    await page.getByRole('tab', { name: tab }).tap();
    if (tab === 'Modifier') {
      await page.getByRole('combobox', { name: 'Sélection' }).selectOption('buildings.0');
      await page.locator('[data-option="wall"] summary').tap();
    }
    for (const [width, height] of [
      [320, 320],
      [320, 568],
      [480, 320],
      [568, 320],
      [640, 360],
      [781, 400],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await page.evaluate(flawsOfLayout), `${tab} at ${width} × ${height}`).toEqual([]);
    }
  }
});

test('@full workshop: a new pixel ratio is drawn, and a double press goes to the walk or back only once', async ({
  page,
}) => {
  await openLane(page, 'en');
  await expect(page.locator('.view')).toHaveAttribute('data-state', 'ready');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 390,
    height: 664,
    deviceScaleFactor: 0.5,
    mobile: false,
  });
  // Unlike a real screen, an emulated one does not make the browser look at its media queries again.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.getByRole('application')).toHaveJSProperty('width', 195);

  const { href } = new URL(page.url());
  const back = button(page, 'Back to the workshop');
  const ways = [
    () => back.dblclick(),
    () => Promise.all([page.keyboard.press('Escape'), page.keyboard.press('Escape')]),
  ];
  for (const leave of ways) {
    await button(page, 'Walk it').dblclick();
    await expect(page.locator('.stroll .title')).toContainText(LANE.name);
    await expect(page.locator('dialog[open]')).toHaveCount(0);
    const [bar, walk] = [await back.boundingBox(), await page.locator('.stroll .sept-horloges').boundingBox()];
    expect([bar.height >= 44, bar.y + bar.height <= walk.y, walk.y + walk.height]).toEqual([true, true, 664]);
    await leave();
    await expect(page.locator('.stroll')).toHaveCount(0);
    await page.getByRole('tab', { name: 'Street' }).tap();
    expect(page.url()).toBe(href);
  }
});
