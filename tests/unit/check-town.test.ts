import { expect, test } from 'vitest';
import { checkStreet } from '../../src/street/check/check-street.ts';
import { findingsInTown } from '../../src/street/check/town-faults.ts';
import { loadStreet } from '../../src/street/file/load-street.ts';

const lotAt = (z, more) => ({
  outline: [
    [3, z],
    [11, z],
    [11, z + 7],
    [3, z + 7],
  ],
  ...more,
});
const town = (more, lots = [lotAt(-20), lotAt(20)]) => ({
  era: 'medieval',
  plan: {
    ways: [
      {
        width: 6,
        points: [
          [0, -40],
          [0, 40],
        ],
      },
    ],
    lots,
  },
  props: [],
  ...more,
});
const findings = (source) => findingsInTown(loadStreet(source).file);
const told = (faults) => faults.map(({ path, message }) => `${path}: ${message}`);
const fence = (x, length) => ({ kind: 'fence', x, z: 0, length });

test('what lies beyond a fence across the way is unreachable', () => {
  expect(told(findings(town({ props: [fence(0, 6)] })).faults)).toEqual([
    expect.stringMatching(/^plan.lots.1: this door is unreachable/),
    expect.stringMatching(/^gates.0: this gate is unreachable/),
  ]);
});

test('a gap by the wall is found, and a narrow one is remarked on', () => {
  expect(findings(town({ props: [fence(-0.7, 4.6)] }))).toEqual({ faults: [], remarks: [] });
  const { faults, remarks } = findings(town({ props: [fence(-0.44, 5.12)] }));
  expect([faults, remarks.map(({ path }) => path)]).toEqual([[], ['plan.lots.1', 'gates.0']]);
});

test('props, people, vehicles and ids that are out of place are named', () => {
  const { faults, remarks } = findings(
    town(
      {
        props: [
          { kind: 'barrel', x: 7, z: -17 },
          { kind: 'barrel', x: 300 },
          { kind: 'well', x: 1 },
        ],
        people: [
          {
            top: 'woad',
            route: [
              [1, -5],
              [1, 5],
            ],
          },
          { top: 'woad', route: [[-9, 0]] },
        ],
        traffic: [
          {
            prop: { kind: 'mule' },
            route: [
              [0.5, -10],
              [0.5, 10],
            ],
          },
        ],
      },
      [lotAt(-20, { id: 'a', relic: { id: 'passe' } }), lotAt(20, { id: 'a', relic: { id: 'passe' } })],
    ),
  );
  expect(told(faults)).toEqual([
    'props.1: x 300, z 0 is more than 40 m outside the town.',
    'people.1.route.0: x -9, z 0 is on no way and in no square.',
    'props.0: this barrel is inside plan.lots.0.',
    expect.stringMatching(/^people.0.route.0: this person's route is blocked by props.2 \(well\)/),
    'plan.lots.1.id: plan.lots.0 has the same id.',
    'plan.lots.1.relic.id: plan.lots.0 has the same id.',
  ]);
  expect(told(remarks)).toEqual([expect.stringMatching(/^traffic.0.route: this mule stops short of props.2/)]);
});

test('a report counts the lots and the worst frame, and gives a fault its line', { timeout: 120_000 }, () => {
  const text = JSON.stringify(town({ props: [{ kind: 'barrel', x: 7, z: -17 }] })).replace('"props":[', '"props":[\n');
  const { counts, faults } = checkStreet(text);
  expect(counts[0]).toMatchObject({ name: 'lots', value: 2 });
  expect(counts.find(({ name }) => name === 'triangles').value).toBeGreaterThan(5000);
  expect(faults).toEqual([{ path: 'props.0', line: 2, message: 'this barrel is inside plan.lots.0.' }]);
});
