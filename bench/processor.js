// What needs no GPU: building, painting and baking, in Node.

import { cpus } from 'node:os';
import { Group } from 'three';
import { SkyscraperGenerator } from 'three/addons/generators/city/SkyscraperGenerator.js';
import { readOptions } from '../src/core/options.ts';
import { Random } from '../src/core/random.ts';
import { finish } from '../src/core/steps.ts';
import { composeStreet } from '../src/street/compose-street.ts';
import { layoutOf } from '../src/street/extent.ts';
import { layOut } from '../src/street/lay-out.ts';
import { KIT_PROPS } from '../src/street/prop-kinds.ts';
import { streetSchema } from '../src/street/street-file.ts';
import { loadEra } from '../src/tableaux/load-era.ts';
import { TABLEAUX } from '../src/tableaux/tableaux.ts';
import { THEMES } from '../src/tableaux/themes.ts';
import { createVisualMaterials, mergeStaticMeshes } from '../src/visual/index.ts';
import { JOBS } from '../src/visual/jobs/jobs.ts';
import { median } from './median.js';

function medianMs(work, runs) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return median(times);
}

const RUNS = 7;
const TURNS = 5;

function trianglesPerMs(generate) {
  let triangles = 0;
  generate().traverse(({ geometry }) => {
    if (geometry) triangles += (geometry.index ?? geometry.attributes.position).count / 3;
  });
  return triangles / medianMs(generate, RUNS);
}

/**
 * Both sides speed up for dozens of runs, as the engine compiles them. Here they take turns, so that they are
 * equally warm and meet the same load. A turn is several runs, so that each collects mostly its own garbage.
 */
function compareWarm(generate) {
  const turns = Array.from({ length: TURNS }, () => [trianglesPerMs(generate), trianglesPerMs(generateSkyscraper)]);
  return {
    'warm triangles/ms': Math.round(median(turns.map(([own]) => own))),
    'warm over three.js': +median(turns.map(([own, peer]) => own / peer)).toFixed(2),
  };
}

const generateSkyscraper = () => new SkyscraperGenerator({ seed: 35, totalHeight: 140 }).build();

/** From data to merged geometry, which is where the skyscraper generator stops too. */
function generateStreet({ file, props, styles }) {
  const plan = readOptions('street', streetSchema, file);
  const { near, backdrop } = finish(
    layOut(
      { ...plan, layout: layoutOf(plan), farGround: true },
      createVisualMaterials(THEMES[plan.era]),
      { props: { ...KIT_PROPS, ...props }, styles },
      new Random(plan.seed),
    ),
  );
  const street = new Group().add(near, backdrop);
  mergeStaticMeshes(street);
  return street;
}

export async function benchProcessor(tableaux) {
  const peer = trianglesPerMs(generateSkyscraper);
  const rows = {};
  for (const tableau of tableaux) {
    const STREET = await loadEra(TABLEAUX[tableau - 1].era);
    const create = () => composeStreet(new Group(), THEMES[STREET.file.era], STREET);
    const { bakeInput, mats } = create();
    const rate = trianglesPerMs(() => generateStreet(STREET));
    rows[tableau] = {
      lamps: bakeInput.lamps.length,
      'build ms': Math.round(medianMs(create, 3)),
      'paint ms': Math.round(medianMs(() => JOBS.paint(mats.folded.patterns.names), 1)),
      'bake ms': Math.round(medianMs(() => JOBS.bake(bakeInput), 3)),
      'triangles/ms': Math.round(rate),
      'over three.js': +(rate / peer).toFixed(2),
    };
  }
  // After the rest, which would otherwise gain from these runs.
  for (const tableau of tableaux) {
    const STREET = await loadEra(TABLEAUX[tableau - 1].era);
    Object.assign(
      rows[tableau],
      compareWarm(() => generateStreet(STREET)),
    );
  }
  console.log(
    `Node ${process.version}, one core of ${cpus()[0].model}. SkyscraperGenerator: ${Math.round(peer)} triangles/ms.`,
  );
  console.table(rows);
}
