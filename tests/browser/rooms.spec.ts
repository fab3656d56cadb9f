import { expect } from '@playwright/test';
import { excuse, hold, openWalk, place, project, state, step, test, world } from './walk-page.ts';

test.use({ viewport: { width: 600, height: 200 } });

// No test here needs the next street, which takes longer to build than a room.
test.beforeEach(({ page }) => page.route('**/assets/renaissance-*.js', (route) => route.abort()));

/** Waits for what is loading, then lets the fade run. */
async function through(page) {
  await page.evaluate(() => __ls7h.settled());
  return (await step(page, 0.6)).mode;
}

async function pressAt(page, { x, z }) {
  await place(page, { x, z });
  await page.keyboard.press('e');
}

const drawn = (page) =>
  page.evaluate(() => {
    __ls7h.render();
    return __ls7hStats;
  });

test('a visitor goes in, plays and comes out, in every way, and leaves nothing on the GPU @full', async ({
  page,
  problems,
}) => {
  await page.addInitScript(() => {
    window.pad = { index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
    navigator.getGamepads = () => [pad];
  });
  const pressPad = async (button) => {
    for (const pressed of [true, false]) {
      await page.evaluate(([i, down]) => Object.assign(pad.buttons, { [i]: { pressed: down } }), [button, pressed]);
      await step(page, 0.02);
    }
    return through(page);
  };
  await openWalk(page);
  const street = await world(page);
  const [first, second] = street.doors;
  const outside = await drawn(page);

  await test.step('by the keys', async () => {
    await pressAt(page, street.spawn);
    expect(await through(page), 'too far from any door').toBe('walk');
    await pressAt(page, first);
    expect((await step(page, 0.1)).mode).toBe('crossing');
    expect(await through(page)).toBe('room');
    const room = await world(page);
    expect(room).toMatchObject({
      bounds: { minX: -2.25, maxZ: 2.25 },
      gates: [],
      plaques: [],
      doors: [{ id: first.id }],
    });
    const inside = await drawn(page);
    expect(inside.overBudget.filter((name) => name !== 'frameMs')).toEqual([]);
    expect(inside.calls).toBeLessThanOrEqual(45);
    expect(inside.programs, 'a door compiles no shader').toBeLessThanOrEqual(outside.programs);

    const { traveler } = await hold(page, ['KeyW'], 1.5);
    await expect(page.getByRole('button', { name: 'Play the Relic' })).toBeVisible();
    await page.keyboard.press('e');
    expect(await through(page)).toBe('relic');
    await expect(page.getByRole('dialog')).toContainText('Le Souffle');
    expect((await hold(page, ['KeyS'], 0.5)).traveler.z).toBeCloseTo(traveler.z);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    expect((await state(page)).mode).toBe('room');

    await pressAt(page, room.doors[0]);
    expect(await through(page)).toBe('walk');
    expect((await state(page)).traveler).toMatchObject({
      x: expect.closeTo(first.x, 0),
      z: expect.closeTo(first.z, 0),
    });
    await page.evaluate(() => __ls7h.view('entrance'));
    const { geometries, textures } = outside;
    expect(await drawn(page)).toMatchObject({ geometries, textures });
  });

  await test.step('by the pointer, through a lost context, and out by the timeline', async () => {
    const side = Math.sign(second.x);
    await place(page, { x: second.x - side, z: second.z, yaw: (-side * Math.PI) / 2, distance: 2 });
    const door = await project(page, { x: second.x + side * 0.9, y: 1.4, z: second.z });
    await page.mouse.click(door.x, door.y);
    expect(await through(page)).toBe('room');
    await through(page);
    const { triangles } = await drawn(page);
    await page.evaluate(() => {
      window.gpu = document.querySelector('.scene').getContext('webgl2').getExtension('WEBGL_lose_context');
      gpu.loseContext();
    });
    await expect(page.getByRole('alert')).toContainText('graphics card');
    await page.evaluate(() => gpu.restoreContext());
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect((await drawn(page)).triangles).toBe(triangles);

    const tube = await project(page, { x: 0, y: 1.4, z: 2.4 });
    await page.mouse.click(tube.x, tube.y);
    expect(await through(page)).toBe('relic');
    expect(await pressPad(1)).toBe('room');
    await page.getByRole('button', { name: '1350' }).click();
    expect(await through(page)).toBe('walk');
    expect(await world(page)).toEqual({ ...street, people: expect.any(Array), traffic: expect.any(Array) });
  });

  await test.step('by the gamepad, and out by goTo, from a game or from the doorstep', async () => {
    await place(page, { x: first.x, z: first.z });
    expect(await pressPad(0)).toBe('room');
    await place(page, (await world(page)).cabinet);
    expect(await pressPad(0)).toBe('relic');
    await page.evaluate(() => __ls7h.goTo(1));
    await expect(page.getByRole('dialog')).toBeHidden();
    await pressAt(page, first);
    await page.evaluate(() => __ls7h.goTo(1));
    expect(await through(page)).toBe('walk');
    expect(await world(page)).toEqual({ ...street, people: expect.any(Array), traffic: expect.any(Array) });
  });
  // Freeing a room, three.js also deletes what it had uploaded to the lost context.
  excuse(problems, /ERR_FAILED|CONTEXT_LOST_WEBGL|does not belong to this context/);
});

test('a room that cannot be fetched leaves the visitor in the street, and says so @full', async ({
  page,
  problems,
}) => {
  await page.route('**/assets/visit-*.js', (route) => route.abort());
  await openWalk(page);
  const [{ x, z }] = (await world(page)).doors;
  await place(page, { x, z });
  await step(page, 0.1);
  await page.getByRole('button', { name: 'Enter the house' }).click();
  expect(await through(page)).toBe('walk');
  await expect(page.getByRole('alert')).toContainText('The Relic could not be opened');
  await expect(page.locator('.veil')).toHaveCSS('opacity', '0');
  excuse(problems, /ERR_FAILED/);
});
