import { cpus } from 'node:os';
import { Group } from 'three';
import { composeInSteps, composeStreet } from '../src/tableaux/compose-street.ts';
import { TABLEAUX } from '../src/tableaux/tableaux.ts';
import { JOBS } from '../src/visual/jobs/jobs.ts';
import { THEMES } from '../src/visual/themes.ts';

const RUNS = 5;

function medianMs(work) {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.round(times.sort((a, b) => a - b)[RUNS >> 1]);
}

/** The longest stretch of a build that cannot be interrupted. */
function longestStepMs(steps) {
  let longest = 0;
  for (let done = false; !done; ) {
    const start = performance.now();
    done = steps.next().done;
    longest = Math.max(longest, performance.now() - start);
  }
  return Math.round(longest);
}

const rows = {};
for (const tableau of TABLEAUX) {
  const { STREET } = await tableau.load();
  const create = (scene) => composeStreet(scene, THEMES[STREET.file.era], STREET);
  const { name, bakeInput, mats } = create(new Group());
  rows[name] = {
    lamps: bakeInput.lamps.length,
    probes: bakeInput.grid.counts.reduce((product, count) => product * count),
    'build ms': medianMs(() => create(new Group())),
    'longest step ms': longestStepMs(composeInSteps(new Group(), THEMES[STREET.file.era], STREET)),
    'paint ms': medianMs(() => JOBS.paint(mats.folded.patterns.names)),
    'bake ms': medianMs(() => JOBS.bake(bakeInput)),
  };
}
console.log(`Node ${process.version}, one core of ${cpus()[0].model}; median of ${RUNS} runs.`);
console.table(rows);
