import { type Bounds, type Collider, WALKER_RADIUS } from '../../core/colliders.ts';
import { centimetres, type Vec2 } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import { remember } from '../../core/remember.ts';
import { USUAL_WIDTH } from '../../layout/cross-section.ts';
import type { Layout } from '../../layout/layout.ts';
import { lotBounds } from '../../layout/straight.ts';
import { PLAN_LIMITS } from '../../layout/town/plan.ts';
import { LIMITS, USUAL_LENGTH } from '../file/limits.ts';
import type { Mistake } from '../file/street-error.ts';
import type { HouseEntry, PropEntry, WholeStreet } from '../street-file.ts';
import { COMFORTABLE } from './reach.ts';
import { firstBlock } from './routes.ts';

export type Fault = Omit<Mistake, 'line'>;

export type Findings = Record<'faults' | 'remarks', Fault[]>;

/** Where one stands before a door, or the middle of a gate. */
export type Goal = Position & { path: string; what: 'door' | 'gate' };

/** Houses may touch, and rounding may make them do a little more. */
const SHARED_WALL = 0.02;

/** Each house is reported once, against the first that it overlaps. */
export function overlappingHouses(houses: readonly HouseEntry[]): Fault[] {
  const lots = houses.map(lotBounds);
  return lots.flatMap((lot, i) => {
    const along = (other: Bounds): number => Math.min(lot.maxZ, other.maxZ) - Math.max(lot.minZ, other.minZ);
    const across = (other: Bounds): number => Math.min(lot.maxX, other.maxX) - Math.max(lot.minX, other.minX);
    const first = lots.findIndex((other, j) => j < i && Math.min(along(other), across(other)) > SHARED_WALL);
    if (first < 0) return [];
    return {
      path: `buildings.${i}`,
      message: `this house overlaps buildings.${first} by ${centimetres(along(lots[first]))} m.`,
    };
  });
}

/** Two houses with one `id`, or two Relics. */
export function repeatedIds(houses: readonly { path: string; entry: Pick<HouseEntry, 'id' | 'relic'> }[]): Fault[] {
  const firsts = new Map<string, string>();
  return houses.flatMap(({ path, entry }) =>
    Object.entries({ id: entry.id, 'relic.id': entry.relic?.id }).flatMap(([key, id]) => {
      const first = id === undefined ? path : remember(firsts, `${key} ${id}`, () => path);
      return first === path ? [] : { path: `${path}.${key}`, message: `${first} has the same id.` };
    }),
  );
}

/** A door or a gate that the traveler cannot reach is a fault. One that he must squeeze through to is a remark. */
export function outOfReach(
  goals: readonly Goal[],
  reachBy: (width: number) => { reaches(goal: Goal): boolean },
): Findings {
  const easily = reachBy(COMFORTABLE);
  const hard = goals.filter((goal) => !easily.reaches(goal));
  const barely = hard.length > 0 ? reachBy(2 * WALKER_RADIUS) : easily;
  const [faults, remarks]: Fault[][] = [[], []];
  for (const goal of hard) {
    const { path, what } = goal;
    const place = `x ${centimetres(goal.x)}, z ${centimetres(goal.z)}`;
    if (barely.reaches(goal))
      remarks.push({
        path,
        message: `this ${what} is hard to reach: every way to ${place} is narrower than ${COMFORTABLE} m.`,
      });
    else faults.push({ path, message: `this ${what} is unreachable: no way leads from the spawn to ${place}.` });
  }
  return { faults, remarks };
}

export const noGate = ({ gates = [] }: WholeStreet): Fault[] =>
  gates.length > 0 ? [] : [{ path: 'gates', message: 'this street has no gate, and so no way out.' }];

/** Each person is reported once, at the first thing in their way. */
export function blockedRoutes(
  { people = [], plan }: WholeStreet,
  collidersAbout: (route: readonly Vec2[]) => Collider[],
  pieces: { standingAt(point: Position): { path?: string; prop?: PropEntry } | undefined },
): Fault[] {
  return people.flatMap(({ route }, i) => {
    // A route that leaves the street is told as that, and may be miles long.
    const block =
      route.flat().every((each) => Math.abs(each) <= (plan ? PLAN_LIMITS.across : LIMITS.length)) &&
      firstBlock(route, collidersAbout(route));
    if (!block) return [];
    const { path, prop } = pieces.standingAt(block) ?? {};
    const obstacle = prop ? `${path} (${prop.kind})` : (path ?? 'something solid');
    const trouble = route.length > 1 ? "this person's route is blocked by" : 'this person stands inside';
    return {
      path: `people.${i}.route.${block.leg}`,
      message: `${trouble} ${obstacle}, at x ${centimetres(block.x)}, z ${centimetres(block.z)}.`,
    };
  });
}

export const stopsShort = (rank: number, kind: string, obstacle: string, { x, z }: Position): Fault => ({
  path: `traffic.${rank}.route`,
  message: `this ${kind} stops short of ${obstacle}, at x ${centimetres(x)}, z ${centimetres(z)}.`,
});

/** Props may stand down alleys and behind the gates, but not this far from the road or from its ends. */
export const IN_SIGHT = 40;

/** Usually a sign of centimetres, or of a `length` left at its default. */
export function farOutside(
  { length = USUAL_LENGTH, width = USUAL_WIDTH, props = [], people = [] }: WholeStreet,
  layout: Layout,
): Fault[] {
  const fault = (path: string, { x, z }: Position, beyond: number): Fault[] => {
    const message = `x ${centimetres(x)}, z ${centimetres(z)} is outside the street, which reaches ${width / 2} m to each side and ${length / 2} m to each end.`;
    return layout.distanceOutside(x, z) > beyond ? [{ path, message }] : [];
  };
  return [
    ...props.flatMap(({ x = 0, z = 0 }, i) => fault(`props.${i}`, { x, z }, IN_SIGHT)),
    ...people.flatMap(({ route }, i) => route.flatMap(([x, z], k) => fault(`people.${i}.route.${k}`, { x, z }, 0))),
  ];
}
