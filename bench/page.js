// The walk itself in manual mode, with the measures that `run.mjs` asks for.
import { App } from '../src/app/app.ts';
import { sitePage } from '../src/app/boot/page.ts';
import { readParameters } from '../src/app/boot/parameters.ts';
import { createStats } from '../src/app/render/stats.ts';
import { Settings } from '../src/app/settings.ts';
import { Interface } from '../src/app/ui/interface.ts';
import { median } from './median.js';
import { createPlainRecipe } from './plain-recipe.js';
import { watchTextureMemory } from './texture-memory.js';

const { parameters } = readParameters(location.search);
const host = { element: document.querySelector('main'), signal: new AbortController().signal, page: sitePage([]) };
const ui = new Interface(host, new Settings(() => sessionStorage, { quality: parameters.quality }), parameters);
const gl = ui.canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
const memory = watchTextureMemory(gl);
const stats = createStats();

/** Reading a pixel waits for everything that was asked before it. */
function timed(draw) {
  const start = performance.now();
  draw();
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return performance.now() - start;
}

/** Draws the two in turn, so that a busy machine slows both alike: five times at least, and for two seconds. */
function race(ours, plain) {
  const laps = [];
  timed(plain);
  for (const start = performance.now(); laps.length < 5 || performance.now() - start < 2000; )
    laps.push([timed(ours), timed(plain)]);
  return { ours: median(laps.map(([own]) => own)), overPlain: median(laps.map(([own, other]) => own / other)) };
}

/** The longest that the main thread goes without a break until `work` is done. */
async function longestTaskDuring(work) {
  let [longest, last] = [0, performance.now()];
  const pulse = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 1);
  await work;
  clearInterval(pulse);
  return longest;
}

const app = await App.start(gl, ui, parameters, stats);
timed(() => app.draw());
const firstFrameMs = performance.mark('first frame').startTime;
const longestTaskMs = await longestTaskDuring(app.journey.settled());
app.walk.street.skipFade();

window.bench = {
  app,
  renderer: gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL),

  /** Walks in circles for some frames, and returns the milliseconds that one takes to simulate. */
  simulate(frames) {
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyW' }));
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyL' }));
    const start = performance.now();
    for (let frame = 0; frame < frames; frame++) app.step(1 / 60);
    const spent = performance.now() - start;
    dispatchEvent(new Event('blur'));
    return spent / frames;
  },

  measureFrames() {
    app.walk.view('entrance');
    timed(() => app.draw());
    const figures = { ...stats, firstFrameMs, longestTaskMs, memory: memory() };
    return { ...figures, ...race(() => app.draw(), createPlainRecipe(app.stage, app.walk.street)) };
  },
};
