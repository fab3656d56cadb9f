// A town beside a street of 40 m, in the walk itself: the first frame, the memory, and a sprint from gate to gate.
import { build, preview } from 'vite';
import { KEYS, routeAlong } from '../scripts/route.mjs';
import { launch } from './browser.mjs';
import { median } from './median.js';

const SITE = { logLevel: 'warn', build: { outDir: '.cache/bench-walk' }, preview: { port: 0, host: '127.0.0.1' } };
/** The last has ten times the area of the one before. */
const FILES = {
  '40 m street': {},
  '250 m town': { plan: 'town', length: 250 },
  '790 m town': { plan: 'town', length: 790 },
};
const SEEDS = [11, 12, 13];
/** Small, since a software renderer would otherwise take both cores from what is measured. */
const VIEWPORT = { width: 320, height: 200 };
const LONGEST_SPRINT_SECONDS = 40;

/** In the page, before its scripts. */
function watch() {
  window.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: 'longtask',
  });
  window.firstFrame = new Promise((resolve) => {
    const poll = () => (window.__ls7hStats?.triangles > 0 ? resolve(performance.now()) : setTimeout(poll, 5));
    poll();
  });
}

/** In the page: runs along the route by its keys, and notes how far ahead all is ready. */
async function steer({ route, seconds, keys }) {
  // A software renderer takes both cores for a frame, which a GPU would not. All but the drawing goes on.
  for (const name of ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced'])
    WebGL2RenderingContext.prototype[name] = () => {};
  await new Promise((resume) => setTimeout(resume, 1500));
  const [start, least] = [performance.now(), { built: Infinity, lit: Infinity }];
  const send = (type, code) => document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  let [next, held, since] = [0, [], start];
  tasks.length = 0;
  send('keydown', 'ShiftLeft');
  while (next < route.length && performance.now() - start < seconds * 1000) {
    const { traveler, camera, town } = __ls7h.state();
    for (const key of ['built', 'lit']) least[key] = Math.min(least[key], town[key]);
    while (next < route.length && Math.hypot(route[next].x - traveler.x, route[next].z - traveler.z) < 2)
      [next, since] = [next + 1, performance.now()];
    // The route knows no prop that was not yet built, so he goes round what holds him: one way, then the other.
    const swerve = [0, 2, 0, -2, -2, 0, 3, 2][Math.floor((performance.now() - since) / 450) % 8];
    const { x, z } = route[Math.min(next, route.length - 1)];
    const wanted = keys.at(
      Math.round(((Math.atan2(x - traveler.x, z - traveler.z) + camera.yaw) / Math.PI) * 4 + swerve) % 8,
    );
    for (const code of held) if (!wanted.includes(code)) send('keyup', code);
    for (const code of wanted) if (!held.includes(code)) send('keydown', code);
    held = wanted;
    await new Promise((resume) => setTimeout(resume, 30));
  }
  for (const code of held) send('keyup', code);
  return { ...least, metres: next, seconds: (performance.now() - start) / 1000, tasks };
}

async function sprint(page) {
  const { ways, spawn, gates } = await page.evaluate(() => __ls7h.world());
  const furthest = gates
    .toSorted((a, b) => Math.hypot(a.x - spawn.x, a.z - spawn.z) - Math.hypot(b.x - spawn.x, b.z - spawn.z))
    .at(-1);
  const route = routeAlong(ways, spawn, furthest).slice(0, -5);
  return page.evaluate(steer, { route, seconds: LONGEST_SPRINT_SECONDS, keys: KEYS });
}

async function megabytes(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}

async function visit(url, file, backend, sprints) {
  // A browser of its own, which has compiled no shader yet.
  const browser = await launch(backend);
  try {
    const page = await browser.newPage({ viewport: VIEWPORT });
    page.on('pageerror', (error) => console.error(error));
    await page.addInitScript(watch);
    const street = `data:application/json,${encodeURIComponent(JSON.stringify(file))}`;
    await page.goto(`${url}?${new URLSearchParams({ quality: 'low', street })}`);
    const first = await page.evaluate(() => firstFrame);
    if (!sprints) return { first };
    await page.evaluate(() => __ls7h.settled());
    const [houses, memory] = [await page.evaluate(() => __ls7h.world().houses.length), await megabytes(page)];
    return { first, houses, memory, ...(file.plan && { run: await sprint(page), after: await megabytes(page) }) };
  } finally {
    await browser.close();
  }
}

export async function benchTowns(eras, backend) {
  await build(SITE);
  const server = await preview(SITE);
  const rows = {};
  for (const era of eras) {
    for (const [name, file] of Object.entries(FILES)) {
      const visits = [];
      for (const [i, seed] of SEEDS.entries())
        visits.push(await visit(server.resolvedUrls.local[0], { era, seed, ...file }, backend, i === 0));
      const [{ houses, memory, run, after }] = visits;
      rows[`${era}, ${name}`] = {
        houses,
        'first frame s': +(median(visits.map(({ first }) => first)) / 1000).toFixed(2),
        MB: Math.round(memory),
        ...(run && {
          'sprint m': run.metres,
          s: Math.round(run.seconds),
          'MB after': Math.round(after),
          'built within m': Math.floor(run.built),
          'lit within m': Math.floor(run.lit),
          'tasks over 50 ms': run.tasks.length,
          'longest ms': Math.round(Math.max(0, ...run.tasks)),
        }),
      };
    }
  }
  await server.close();
  console.table(rows);
}
