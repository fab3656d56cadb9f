import { centimetres } from '../../core/math.ts';
import { Random } from '../../core/random.ts';
import { hullOf } from '../../layout/convex.ts';
import { boundsOf, depthInside } from '../../layout/polygon.ts';
import { dropsIn } from '../../layout/town/drops.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import { planOpenings } from '../../visual/facade/plan-openings.ts';
import { ALL_STYLES } from '../../visual/facade/styles/all-styles.ts';
import { type LineFinder, within } from '../file/street-error.ts';
import { sweptBy } from '../generate/site.ts';
import { ahead } from '../generate/town/poses.ts';
import type { WholeStreet } from '../street-file.ts';
import { slopedOptions } from '../town/house-options.ts';
import { type TownSite, townSiteOf } from '../town/site.ts';
import {
  blockedRoutes,
  type Fault,
  type Findings,
  type Goal,
  IN_SIGHT,
  noGate,
  outOfReach,
  repeatedIds,
  stopsShort,
} from './faults.ts';
import { misplacedProps } from './misplaced.ts';
import { Pieces } from './pieces.ts';
import { NEAR_ENOUGH } from './reach.ts';
import { TownReach } from './town-reach.ts';
import { TownSolids } from './town-solids.ts';

/** Where one stands, before a door. */
const DOORSTEP = 0.9;

function goalsOf({ seed = 0, gates = [] }: WholeStreet, { layout, houses }: TownSite, lineOf?: LineFinder): Goal[] {
  const random = new Random(seed);
  return [
    ...houses.flatMap((house): Goal[] => {
      const { path } = house;
      const { door } = within(path, lineOf, () => planOpenings(slopedOptions(house, layout, random), ALL_STYLES));
      return door ? [{ path, what: 'door', ...ahead(door, DOORSTEP) }] : [];
    }),
    ...gates.map(({ prop: { x = 0, z = 0 } }, i): Goal => ({ path: `gates.${i}`, what: 'gate', x, z })),
  ];
}

function outsideTheTown({ props = [], people = [] }: WholeStreet, { layout }: TownSite): Fault[] {
  const hull = hullOf(layout.buildingLines.flat());
  const fault = (path: string, x: number, z: number, trouble: string): Fault => ({
    path,
    message: `x ${centimetres(x)}, z ${centimetres(z)} is ${trouble}.`,
  });
  return [
    ...props.flatMap(({ x = 0, z = 0 }, i) =>
      depthInside(hull, x, z) < -IN_SIGHT ? fault(`props.${i}`, x, z, `more than ${IN_SIGHT} m outside the town`) : [],
    ),
    ...people.flatMap(({ route }, i) =>
      route.flatMap(([x, z], k) =>
        layout.open.patchAt(x, z) ? [] : fault(`people.${i}.route.${k}`, x, z, 'on no way and in no square'),
      ),
    ),
  ];
}

const cutWays = ({ layout }: TownSite): Fault[] =>
  dropsIn(layout).map(({ path, at }) => ({
    path,
    message: `at ${at.map(centimetres).join(', ')} this way runs into another that is higher or lower, and a wall cuts it. Let them meet, or move them apart.`,
  }));

/** What is out of place or out of reach in a file that has a plan. It builds no house, and each distinct prop once. */
export function findingsInTown(file: WholeStreet, lineOf?: LineFinder): Findings {
  const site = townSiteOf({ ...file, plan: file.plan ?? {} }, lineOf);
  const { layout, houses } = site;
  const pieces = new Pieces({ ...file, buildings: [] });
  try {
    const solids = new TownSolids(site, pieces);
    const goals = goalsOf(file, site, lineOf);
    const aims = goals.map((goal) => ({ ...goal, within: NEAR_ENOUGH[goal.what] }));
    const reach = outOfReach(goals, (width) => new TownReach(layout, solids, aims, file.spawn, width));
    const bodies = houses.map(({ path, outline, entry: { height = BUILDING_DEFAULTS.height, passage } }) => ({
      path,
      outline,
      height,
      passage,
    }));
    const stopped = (file.traffic ?? []).flatMap((vehicle, i) => {
      const [met] = sweptBy(vehicle, pieces.shapes, 0).flatMap((box) => solids.met(box) ?? []);
      return met ? stopsShort(i, vehicle.prop.kind, met.path ?? 'a wall', met.collider) : [];
    });
    return {
      faults: [
        ...reach.faults,
        ...cutWays(site),
        ...noGate(file),
        ...outsideTheTown(file, site),
        ...misplacedProps(bodies, pieces),
        ...blockedRoutes(file, (route) => solids.within(boundsOf(route, 1)), solids),
        ...repeatedIds(houses),
      ],
      remarks: [...reach.remarks, ...stopped],
    };
  } finally {
    pieces.dispose();
  }
}
