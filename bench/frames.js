// What each frame chooses to draw, and what choosing costs, in Node.
import { Session } from 'node:inspector/promises';
import { Group, PerspectiveCamera } from 'three';
import { QUALITIES } from '../src/app/render/quality.ts';
import { BESIDES_THE_STREET } from '../src/core/budgets.ts';
import { Random } from '../src/core/random.ts';
import { composeStreet, themeOf } from '../src/street/compose-street.ts';
import { loadStreet } from '../src/street/file/load-street.ts';
import { MANIFESTS } from '../src/tableaux/every-era.ts';
import { TABLEAUX } from '../src/tableaux/tableaux.ts';
import { median } from './median.js';

const POSES = 40;
/** Six seconds at a sprint, at 60 frames a second. */
const SPRINT = { frames: 360, step: 0.1 };
const LONG = { seed: 3, length: 500 };

const camera = new PerspectiveCamera(65, 1.6, 0.1, 500);
function stand(x, z, yaw) {
  camera.position.set(x, 2.4, z);
  camera.rotation.set(-0.1, Math.PI + yaw, 0, 'YXZ');
}

/** Of the entrance and of random poses, with the most that the walk adds. */
function countPoses({ bounds, detail }, { triangles, leniency }) {
  const random = new Random('poses');
  Object.assign(detail, { budget: triangles - 1 - BESIDES_THE_STREET.triangles, leniency });
  const counts = Array.from({ length: POSES }, (_, i) => {
    if (i === 0) stand(0, bounds.minZ, 0);
    else stand(random.jitter(5), random.range(bounds.minZ, bounds.maxZ), random.range(0, 2 * Math.PI));
    detail.settle(camera, 800);
    return detail.drawn.triangles + BESIDES_THE_STREET.triangles;
  });
  return `${median(counts)}, ${Math.max(...counts)}`;
}

/** Makes a method note how long each of its calls takes. */
function time(owner, name) {
  const [method, times] = [owner[name], []];
  owner[name] = (...parameters) => {
    const start = performance.now();
    method.apply(owner, parameters);
    times.push(performance.now() - start);
  };
  return times;
}

function sprint(street) {
  stand(0.5, street.bounds.minZ, 0);
  street.detail.settle(camera);
  for (let frame = 0; frame < SPRINT.frames; frame++) {
    stand(0.5, street.bounds.minZ + frame * SPRINT.step, 0.4 * Math.sin(frame / 20));
    street.update(1 / 60);
    street.focus(camera);
  }
}

/** The bytes that choosing allocates during some work, by V8's sampling of the heap. */
async function garbageOf(work) {
  const session = new Session();
  session.connect();
  const everything = { includeObjectsCollectedByMinorGC: true, includeObjectsCollectedByMajorGC: true };
  await session.post('HeapProfiler.startSampling', { samplingInterval: 256, ...everything });
  work();
  const total = ({ callFrame, selfSize, children }, within) => {
    const counts = within || callFrame.functionName === 'choose';
    return children.reduce((sum, child) => sum + total(child, counts), counts ? selfSize : 0);
  };
  const { profile } = await session.post('HeapProfiler.stopSampling');
  session.disconnect();
  return total(profile.head, false);
}

const share = (times, part) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * part)].toFixed(2);

async function measure(file) {
  const definition = loadStreet(file);
  // In Node the bake would run on this thread.
  const street = Object.assign(composeStreet(new Group(), themeOf(definition.file), definition), { bake() {} });
  await street.populate();
  const { detail, walls } = street;
  const { attributes } = walls[0].geometry;
  const counts = { low: countPoses(street, QUALITIES.low), medium: countPoses(street, QUALITIES.medium) };
  sprint(street);
  const garbage = await garbageOf(() => sprint(street));
  const [choosing, building] = [time(detail, 'choose'), time(detail.stock.refiner, 'update')];
  sprint(street);
  return {
    ...counts,
    'bytes a vertex': Object.values(attributes).reduce((sum, { array, count }) => sum + array.byteLength / count, 0),
    'choose ms': `${share(choosing.slice(1), 0.5)}, ${share(choosing.slice(1), 0.95)}`,
    'garbage B': Math.round(garbage / SPRINT.frames),
    'fine ms': `${share(building.slice(1), 0.5)}, ${share(building.slice(1), 1)}`,
    'fine ms at a cut': Math.round(building[0]),
  };
}

export async function benchFrames(tableaux) {
  const eras = tableaux.map((tableau) => TABLEAUX[tableau - 1].era);
  const rows = {};
  for (const era of eras) rows[era] = await measure(MANIFESTS[era].file);
  rows[`${eras[0]}, ${LONG.length} m`] = await measure({ era: eras[0], ...LONG });
  console.log(`Main pass at 1280 × 800: median and most of ${POSES} poses. Times are of a sprint's frames:`);
  console.log('median and 95th percentile to choose; median and longest to build the fine levels.');
  console.table(rows);
}
