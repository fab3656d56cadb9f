import { expect } from '@playwright/test';
import { hold, openWalk, place, step, test } from './walk-page.ts';

/** Puts a meter before the speakers, and notes the pitch of every voice that is made. */
function listenIn() {
  window.heard = { pitches: [], hooves: 0 };
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target) {
    // Hooves, the only triangle waves of 1350, have the pitch of a step.
    if (this.type === 'triangle') heard.hooves++;
    else if (this.frequency) heard.pitches.push(this.frequency.value);
    if (target instanceof AudioDestinationNode) connect.call(this, heard.meter);
    return connect.call(this, target);
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      Object.assign(heard, { context: this, meter: new AnalyserNode(this, { fftSize: 16384 }) });
    }
  };
  heard.loudness = () => {
    const samples = new Float32Array(16384);
    __ls7h.step(0.01);
    heard.meter.getFloatTimeDomainData(samples);
    return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
  };
}

test('sound waits for a gesture, follows the street and the steps, and M mutes it @full', async ({ page }) => {
  await page.addInitScript(listenIn);
  await openWalk(page);
  await step(page, 1);
  expect(await page.evaluate(() => heard.context)).toBeUndefined();
  await page.keyboard.press('KeyX');
  await expect.poll(() => page.evaluate(() => heard.loudness())).toBeGreaterThan(0.001);

  const pitchesDuring = async (action) => {
    await page.evaluate(() => heard.pitches.splice(0));
    await action();
    return page.evaluate(() => heard.pitches);
  };
  const near = (pitches, hertz) => pitches.filter((pitch) => Math.abs(pitch / hertz - 1) < 0.13).length;
  expect(await pitchesDuring(() => step(page, 3)), 'the belfry').toContain(147);
  expect(near(await pitchesDuring(() => step(page, 2)), 520), 'standing').toBe(0);
  expect(near(await pitchesDuring(() => hold(page, ['KeyW'], 2)), 520), 'steps on stone').toBeGreaterThanOrEqual(4);

  expect(await page.evaluate(() => heard.hooves), 'the mule').toBeGreaterThanOrEqual(12);

  await page.evaluate(() => __ls7h.goTo(6));
  await place(page, { x: 0 });
  const inRain = await pitchesDuring(() => hold(page, ['KeyW'], 3));
  expect(inRain, 'the digital clock').toContain(2048);
  expect(near(inRain, 2800), 'splashes').toBeGreaterThanOrEqual(6);

  await page.keyboard.press('m');
  await expect(page.getByRole('button', { name: 'Sound' })).toHaveAttribute('aria-pressed', 'false');
  await expect.poll(() => page.evaluate(() => heard.context.state)).toBe('suspended');
  await page.getByRole('button', { name: 'Sound' }).click();
  await expect.poll(() => page.evaluate(() => heard.context.state)).toBe('running');
});
