import { expect } from '@playwright/test';
import { createServer } from 'vite';
import { TABLEAUX } from '../../src/tableaux/tableaux.ts';
import { test } from './walk-page.ts';

// A page of someone else's, with the walk's sources served as they are.
const HOST_PAGE = `<!doctype html><html lang="de"><title>Gastgeber</title><link rel="icon" href="data:,">
<style>.title { color: rgb(1, 2, 3); display: none } body { height: 3000px }</style>
<p class="hint">Hallo</p><button>Davor</button>
<div id="walk" style="width: 240px; height: 150px"><!-- kept --></div>
<script type="module">import { mountWalk } from '/src/app/mount-walk.ts'; window.mountWalk = mountWalk;</script>`;
const SHORT = { era: 'medieval', name: 'Rue Courte', length: 20 };

test.use({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to learn what a fixture needs.
  baseURL: async ({}, use) => {
    const server = await createServer({
      logLevel: 'error',
      server: { host: '127.0.0.1', port: 0, watch: null },
    });
    await server.listen();
    await use(server.resolvedUrls.local[0]);
    await server.close();
  },
});

/** Counts what a walk could leave behind it. */
function watchLeaks() {
  const [listeners, intervals, contexts, sounds] = [[], new Set(), [], []];
  const spy = (owner, name, note) => {
    const call = owner[name];
    owner[name] = function (...parameters) {
      const result = call.apply(this, parameters);
      note(result, ...parameters);
      return result;
    };
  };
  for (const target of [window, document, MediaQueryList.prototype])
    spy(target, 'addEventListener', (_, type, __, options) => listeners.push({ type, signal: options?.signal }));
  spy(window, 'setInterval', (id) => intervals.add(id));
  spy(window, 'clearInterval', (_, id) => intervals.delete(id));
  spy(window, 'requestAnimationFrame', () => window.framesAsked++);
  spy(HTMLCanvasElement.prototype, 'getContext', (context, kind) => kind === 'webgl2' && contexts.push(context));
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      sounds.push(this);
    }
  };
  window.framesAsked = 0;
  window.held = () => ({
    listeners: listeners.filter(({ signal }) => !signal?.aborted).map(({ type }) => type),
    intervals: intervals.size,
    contexts: contexts.filter((context) => !context.isContextLost()).length,
    sounds: sounds.filter(({ state }) => state !== 'closed').length,
  });
}

async function openHost(page) {
  await page.route('**/host', (route) => route.fulfill({ contentType: 'text/html', body: HOST_PAGE }));
  await page.goto('host');
  await page.waitForFunction(() => window.mountWalk);
}

const mount = (page, options) =>
  page.evaluate((each) => {
    window.walk = mountWalk(document.getElementById('walk'), { quality: 'low', lang: 'fr', ...each });
    return walk.ready;
  }, options);

test('a mounted walk keeps to its element, and changes street only for a good file @full', async ({ page }) => {
  await openHost(page);
  await expect(mount(page, { tableau: TABLEAUX.length + 1 })).rejects.toThrow(
    `"tableau" must be a whole number from 1 to ${TABLEAUX.length}`,
  );
  await expect(mount(page, { streets: 'a.json' })).rejects.toThrow('unknown option "streets"');
  await mount(page, { manual: true, street: SHORT });
  await expect(page.getByRole('status').filter({ hasText: 'Rue Courte' })).toBeVisible();
  await expect(page.getByText('Hallo')).toHaveCSS('font-size', '16px');
  await expect(page.getByRole('link')).toHaveCount(0);
  expect(await page.evaluate(() => [document.title, document.documentElement.lang, location.search])).toEqual([
    'Gastgeber',
    'de',
    '',
  ]);

  const canvas = page.locator('#walk canvas');
  await page.locator('#walk').evaluate(({ style }) => Object.assign(style, { width: '400px', height: '250px' }));
  await page.evaluate(() => walk.inspection.render());
  await expect.poll(() => canvas.evaluate(({ width, height }) => [width, height])).toEqual([400, 250]);

  async function speedWithArrow() {
    await page.keyboard.down('ArrowDown');
    await page.evaluate(() => walk.inspection.step(0.5));
    await page.keyboard.up('ArrowDown');
    return page.evaluate(() => walk.inspection.state().traveler.speed);
  }
  await canvas.click({ position: { x: 100, y: 120 } });
  expect(await speedWithArrow()).toBeGreaterThan(2);
  await page.getByRole('button', { name: 'Réglages' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.getByRole('button', { name: 'Davor' }).click();
  expect(await speedWithArrow()).toBeLessThan(0.1);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);

  const show = (source) => page.evaluate((each) => walk.showStreet(each), source);
  await expect(show('{ "era": "<b>neon</b>" }')).rejects.toThrow('era');
  await expect(page.getByRole('alert')).toContainText('<b>neon</b>');
  await expect(page.getByRole('status').filter({ hasText: 'Rue Courte' })).toBeVisible();
  await page.locator('.notices .dismiss').press('Enter');
  await expect(page.getByRole('application')).toBeFocused();
  await expect(show('{')).rejects.toThrow();
  await show({ ...SHORT, name: 'Rue Neuve' });
  await expect(page.getByRole('status').filter({ hasText: 'Rue Neuve' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a disposed walk leaves nothing behind, even while it loads, and its element serves again @full', async ({
  page,
}) => {
  await page.addInitScript(watchLeaks);
  await openHost(page);
  await page.locator('#walk').click();
  const before = await page.evaluate(() => held());
  const leftBehind = () => page.evaluate(() => ({ ...held(), html: document.getElementById('walk').innerHTML }));

  for (const atProgress of [0, 0.3, 0.6]) {
    const outcome = await page.evaluate(async (share) => {
      const walk = mountWalk(document.getElementById('walk'), { quality: 'low' });
      while (document.querySelector('.curtain progress').value < share)
        await new Promise((resume) => setTimeout(resume));
      walk.dispose();
      return walk.ready.catch(({ name }) => name);
    }, atProgress);
    expect(outcome).toBe('AbortError');
  }

  await mount(page, { street: SHORT });
  await expect(page.locator('.curtain')).toHaveClass(/raised/);
  await page.locator('.walk').press('KeyW');
  expect(await leftBehind()).toMatchObject({ intervals: before.intervals + 1, contexts: 1, sounds: 1 });
  await page.evaluate(() => {
    walk.dispose();
    walk.dispose();
  });
  await expect.poll(leftBehind).toEqual({ ...before, html: '<!-- kept -->' });
  const frames = await page.evaluate(() => framesAsked);
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => framesAsked)).toBe(frames);
  await expect(page.evaluate(() => walk.showStreet({ era: 'neon' }))).rejects.toThrow('disposed');
});
