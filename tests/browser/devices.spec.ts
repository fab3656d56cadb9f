import { expect } from '@playwright/test';
import { hold, openWalk, place, project, state, step, test, world } from './walk-page.ts';

/** Stands the traveler where the first plaque is in reach and in view, and returns it. */
async function standByPlaque(page) {
  const [plaque] = (await world(page)).plaques;
  await place(page, { x: plaque.x * 0.8, z: plaque.z - 3, yaw: -Math.sign(plaque.x) * 0.3 });
  await step(page, 0.05);
  return plaque;
}

test('the keyboard alone turns the camera, zooms, and reaches the settings', async ({ page }) => {
  await openWalk(page);
  const { camera } = await state(page);
  const turned = (await hold(page, ['KeyL', 'KeyK', 'Minus'], 0.3)).camera;
  for (const axis of ['yaw', 'pitch', 'distance']) expect(turned[axis], axis).toBeGreaterThan(camera[axis] + 0.3);
  for (let stop = 0; stop < 10; stop++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
  expect((await hold(page, ['KeyW'], 0.5)).traveler.speed, 'keys in the panel are the panel’s').toBe(0);
});

test('any mouse button drags, and a trackpad pinches and swipes @full', async ({ page }) => {
  await openWalk(page);
  await page.mouse.move(300, 200);
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(340, 200);
  await page.mouse.up({ button: 'right' });
  expect((await state(page)).camera.yaw).toBeCloseTo(0.2);
  const wheel = (event) =>
    page
      .locator('.scene')
      .dispatchEvent('wheel', event)
      .then(() => state(page));
  expect((await wheel({ deltaX: 80, deltaY: 3 })).camera).toMatchObject({ yaw: expect.closeTo(0.4), distance: 4.6 });
  expect((await wheel({ deltaY: -20, ctrlKey: true })).camera.distance).toBeLessThan(4);
  expect((await wheel({ deltaY: 1e12, deltaMode: 2 })).camera.distance).toBe(8.5);
});

test('a gamepad walks, looks and reads; pedals, broken axes and a forbidden API do nothing @full', async ({ page }) => {
  await openWalk(page);
  const plug = (axes, pressed = [], mapping = 'standard') =>
    page
      .evaluate(
        ({ axes, pressed, mapping }) => {
          const buttons = Array.from({ length: mapping ? 16 : 0 }, (_, i) => ({ pressed: pressed.includes(i) }));
          if (!window.plugged) dispatchEvent(new Event('gamepadconnected'));
          window.plugged = true;
          navigator.getGamepads = () => [null, { index: 1, connected: true, mapping, axes: axes.map(Number), buttons }];
        },
        { axes, pressed, mapping },
      )
      .then(() => step(page, 0.6));

  expect((await plug([-1, 1, 1], [], '')).traveler.speed).toBe(0);
  expect(await plug(['NaN', 3.28, 0.1])).toMatchObject({ traveler: { speed: 0 }, camera: { yaw: 0 } });
  await plug([0, 0, 0, 0]);
  expect((await plug([0, -0.59, 0, 0])).traveler.speed).toBeCloseTo(1.3, 1);
  expect((await plug([0, -1, 0, 0], [7])).traveler.speed).toBeGreaterThan(6);
  expect((await plug([0, 0, 1, 0], [5])).camera).toMatchObject({
    yaw: expect.closeTo(1.14),
    distance: expect.closeTo(2.4, 1),
  });
  await plug([0, 0, 0, 0]);
  await standByPlaque(page);
  expect((await plug([0, 0, 0, 0], [0])).mode).toBe('plaque');
  expect((await plug([0, 0, 0, 0], [1])).mode).toBe('walk');
  await page.evaluate(() => {
    navigator.getGamepads = () => {
      throw new DOMException('Forbidden', 'SecurityError');
    };
  });
  expect((await hold(page, ['KeyS'], 0.5)).traveler.speed).toBeGreaterThan(1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true });

  test('the stick walks, a drag looks, a pinch zooms and a tap reads @full', async ({ page }) => {
    await openWalk(page);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    const stick = await page.locator('.stick').boundingBox();
    const [x, y] = [stick.x + stick.width / 2, stick.y + stick.height / 2];
    const settlesOn = (read) => expect.poll(async () => read(await step(page, 0.2)));

    await touch('touchStart', [x, y - 45], [260, 300]);
    await touch('touchMove', [x, y - 45], [280, 300]);
    await settlesOn(({ traveler }) => traveler.speed).toBeCloseTo(2.6, 1);
    await settlesOn(({ camera }) => camera.yaw).toBeCloseTo(0.1);
    await touch('touchCancel');
    await settlesOn(({ traveler }) => traveler.speed).toBeCloseTo(0);

    await touch('touchStart', [160, 300], [200, 300]);
    await touch('touchMove', [140, 300], [220, 300]);
    await settlesOn(({ camera }) => camera.distance).toBeLessThan(2.6);
    await touch('touchEnd');

    await place(page, { distance: 4.6 });
    const plaque = await standByPlaque(page);
    await page.evaluate(() => __ls7h.render());
    const at = await project(page, plaque);
    await page.touchscreen.tap(at.x, at.y);
    expect((await step(page, 1)).mode).toBe('plaque');
    for (const side of [-0.56, 0.56]) {
      const edge = await project(page, { ...plaque, x: plaque.x + side });
      expect(Math.abs(edge.x - 180), 'the whole plaque is in view').toBeLessThan(180);
    }
  });

  test('upright, on its side, and at another pixel ratio, the picture fills it and no control hides another @full', async ({
    page,
  }) => {
    await openWalk(page, { quality: 'medium', lang: 'fr' });
    const session = await page.context().newCDPSession(page);
    for (const [width, height, deviceScaleFactor] of [
      [320, 568, 1],
      [660, 280, 1],
      [660, 280, 3],
    ]) {
      await session.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: true });
      const { buffer, boxes } = await page.evaluate(() => {
        __ls7h.render();
        const canvas = document.querySelector('.scene');
        const shown = [...document.querySelectorAll('.timeline, .tools, .stick, .title, .hint')];
        return {
          buffer: [canvas.width, canvas.height],
          boxes: shown.map((each) => ({ name: each.className, ...each.getBoundingClientRect().toJSON() })),
        };
      });
      expect(buffer).toEqual([width, height].map((side) => side * Math.min(deviceScaleFactor, 1.25)));
      expect(boxes.filter((box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height)).toEqual(
        [],
      );
      const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
    }
  });
});
