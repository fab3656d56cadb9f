// What people cost the processor: each street with its crowd made up to sixty, seen from where the visitor arrives.

import { Group, PerspectiveCamera } from 'three';
import { composeStreet, themeOf } from '../src/street/compose-street.ts';
import { loadEra } from '../src/tableaux/load-era.ts';
import { TABLEAUX } from '../src/tableaux/tableaux.ts';
import { median } from './median.js';

const [PEOPLE, WARM_UP, FRAMES] = [60, 1200, 3600];

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export async function benchCrowd(tableaux) {
  const rows = {};
  // Once, so that the first street does not pay for the script.
  await import('../src/visual/folk/troupe.ts');
  for (const tableau of tableaux) {
    const era = await loadEra(TABLEAUX[tableau - 1].era);
    const file = { ...era.file, crowd: { ...era.file.crowd, count: PEOPLE - era.file.people.length } };
    const street = composeStreet(new Group(), themeOf(file), { ...era, file });
    const start = performance.now();
    await street.populate();
    const bodies = performance.now() - start;

    const company = street.group.getObjectByName('company');
    const choose = company.choose.bind(company);
    const [steps, poses] = [[], []];
    company.choose = (...parameters) => {
      const before = performance.now();
      const triangles = choose(...parameters);
      poses.push(performance.now() - before);
      return triangles;
    };
    const camera = new PerspectiveCamera(65, 1.6, 0.1, 500)
      .translateY(2.4)
      .translateZ(street.spawn.z - 4)
      .rotateY(Math.PI);
    for (let frame = 0; frame < WARM_UP + FRAMES; frame++) {
      steps.push(timed(() => street.crowd.advance(1 / 60, street.spawn, camera.position)));
      street.focus(camera);
    }
    const whole = steps.map((step, i) => step + poses[i]).slice(WARM_UP);
    const rounded = (ms) => +ms.toFixed(2);
    rows[tableau] = {
      people: street.crowd.people.length,
      figures: street.crowd.players.length,
      'bodies ms': Math.round(bodies),
      'step ms': rounded(median(steps.slice(WARM_UP))),
      'pose ms': rounded(median(poses.slice(WARM_UP))),
      'mean ms': rounded(whole.reduce((a, b) => a + b) / FRAMES),
      '99th centile ms': rounded(whole.toSorted((a, b) => a - b)[Math.floor(FRAMES * 0.99)]),
      'worst ms': rounded(Math.max(...whole)),
    };
    street.dispose();
  }
  console.table(rows);
}
