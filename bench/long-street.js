// A generated street of 400 m against one of 40 m, in Node.
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Group } from 'three';
import { composeStreet, themeOf } from '../src/street/compose-street.ts';
import { loadStreet } from '../src/street/file/load-street.ts';
import { TABLEAUX } from '../src/tableaux/tableaux.ts';
import { countTriangles } from '../src/visual/count-triangles.ts';
import { JOBS } from '../src/visual/jobs/jobs.ts';
import { median } from './median.js';

const [SHORT, LONG] = [40, 400];
const TURNS = 3;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

async function megabytesHeld() {
  // What a weak reference holds lives until the task has ended.
  await setTimeout();
  // The second waits for the buffers that the first has freed.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function timed(work) {
  const start = performance.now();
  return { result: work(), ms: performance.now() - start };
}

function build(era, length) {
  const definition = loadStreet({ era, seed: 7, length });
  return composeStreet(new Group(), themeOf(definition.file), definition);
}

async function measure(era, length) {
  const before = await megabytesHeld();
  const street = build(era, length);
  const megabytes = (await megabytesHeld()) - before;
  const triangles = countTriangles(street.group);
  return { megabytes, triangles, bakeMs: timed(() => JOBS.bake(street.bakeInput)).ms };
}

export async function benchLongStreets(tableaux) {
  const rows = {};
  for (const era of tableaux.map((tableau) => TABLEAUX[tableau - 1].era)) {
    const [short, long] = [await measure(era, SHORT), await measure(era, LONG)];
    // After those, so that both lengths are as warm.
    const turns = Array.from({ length: TURNS }, () =>
      [SHORT, LONG].map((length) => {
        collect();
        return timed(() => build(era, length)).ms;
      }),
    );
    const times = (ratio) => +ratio.toFixed(1);
    rows[era] = {
      triangles: long.triangles,
      'build s': times(median(turns.map(([, ms]) => ms / 1000))),
      'build ×': times(median(turns.map(([shortMs, longMs]) => longMs / shortMs))),
      'held MB': Math.round(long.megabytes),
      'held ×': times(long.megabytes / short.megabytes),
      'bake s': times(long.bakeMs / 1000),
      'bake ×': times(long.bakeMs / short.bakeMs),
    };
  }
  console.log(`A generated street of ${LONG} m. × is against the same seed at ${SHORT} m.`);
  console.table(rows);
}
