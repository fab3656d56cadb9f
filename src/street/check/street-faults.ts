import { WALKER_RADIUS } from '../../core/colliders.ts';
import { onItsLine } from '../../layout/straight.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import { layoutOf } from '../extent.ts';
import type { Street } from '../street.ts';
import type { WholeStreet } from '../street-file.ts';
import {
  blockedRoutes,
  type Fault,
  type Findings,
  farOutside,
  type Goal,
  noGate,
  outOfReach,
  overlappingHouses,
  repeatedIds,
  stopsShort,
} from './faults.ts';
import { misplacedProps } from './misplaced.ts';
import { Pieces } from './pieces.ts';
import { NEAR_ENOUGH, Reach } from './reach.ts';

/** Each vehicle is reported once, at the first thing on its route. */
const blockedTraffic = ({ crowd }: Street, centre: number, pieces: Pieces): Fault[] =>
  crowd.vehicles.flatMap(({ obstacle, kind }, i) => {
    if (!obstacle) return [];
    const place = { x: obstacle.x, z: obstacle.z - centre };
    return stopsShort(i, kind, pieces.standingAt(place)?.path ?? 'something solid', place);
  });

function reachIn({ bounds, colliders, spawn, anchors, gates }: Street, centre: number): Findings {
  if (!new Reach(bounds, colliders, spawn, 2 * WALKER_RADIUS).reaches(spawn, 1))
    return { faults: [{ path: 'spawn', message: 'there is no free ground within a metre of it.' }], remarks: [] };
  const goals = [
    // Each house declares one door, in the order of the list.
    ...anchors.doors.map(
      ({ position: [x, , z] }, i): Goal => ({ path: `buildings.${i}`, what: 'door', x, z: z - centre }),
    ),
    ...gates.map(({ x, z }, i): Goal => ({ path: `gates.${i}`, what: 'gate', x, z: z - centre })),
  ];
  return outOfReach(goals, (width) => {
    const reach = new Reach(bounds, colliders, spawn, width);
    return { reaches: ({ x, z, what }) => reach.reaches({ x, z: z + centre }, NEAR_ENOUGH[what]) };
  });
}

/** What is out of place or out of reach in a straight street. */
export function findingsInStreet(file: WholeStreet, street: Street): Findings {
  const { buildings = [] } = file;
  // Not from its group, which may have been moved since.
  const centre = street.spawn.z - file.spawn.z;
  const [reach, layout, pieces] = [reachIn(street, centre), layoutOf(file), new Pieces(file)];
  const houses = buildings.map((entry, i) => ({ path: `buildings.${i}`, entry }));
  const bodies = houses.map(({ path, entry }) => ({
    path,
    outline: layout.lotOf(entry).outline,
    height: entry.height ?? BUILDING_DEFAULTS.height,
  }));
  const colliders = street.colliders.map((each) => ({ ...each, z: each.z - centre }));
  const faults = [
    ...overlappingHouses(buildings.map((house) => onItsLine(house, file))),
    ...reach.faults,
    ...noGate(file),
    ...farOutside(file, layout),
    ...misplacedProps(bodies, pieces),
    ...blockedRoutes(file, () => colliders, pieces),
    ...repeatedIds(houses),
  ];
  const remarks = [...reach.remarks, ...blockedTraffic(street, centre, pieces)];
  pieces.dispose();
  return { faults, remarks };
}
