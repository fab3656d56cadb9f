import type { Vec2 } from '../../core/math.ts';
import { readOptions } from '../../core/options.ts';
import { moved, type Polygon } from '../../layout/polygon.ts';
import { frontageOf, USUAL_SITING } from '../../layout/straight.ts';
import { PlanError } from '../../layout/town/plan.ts';
import { TownLayout } from '../../layout/town/town-layout.ts';
import { groundSchema } from '../../visual/ground/ground-plan.ts';
import { type LineFinder, StreetError } from '../file/street-error.ts';
import { type GroundEntry, type HouseEntry, type LotEntry, type PlanEntry, planSchema } from '../street-file.ts';

/** A house of a town, as its plan has settled it. */
export interface TownHouse {
  /** Its entry in the file, such as `plan.lots.3`. */
  path: string;
  /** Its own, or else that path. */
  id: string;
  /** With its inside to the left, and clear of its neighbours'. */
  outline: Polygon;
  fronts: readonly number[];
  entry: LotEntry;
}

export interface TownSite {
  layout: TownLayout;
  houses: TownHouse[];
}

/** A house that is placed by the middle of its front, as a lot. */
function asLot(house: HouseEntry): LotEntry {
  const {
    side: _side,
    x: _x,
    z: _z,
    yaw: own,
    width = USUAL_SITING.width,
    depth = USUAL_SITING.depth,
    ...options
  } = house;
  if (options.outline) return { ...options, outline: options.outline };
  const { x, z, yaw } = own === undefined ? frontageOf(house) : { x: house.x ?? 0, z: house.z ?? 0, yaw: own };
  const [facing, along]: Vec2[] = [
    [Math.sin(yaw), Math.cos(yaw)],
    [Math.cos(yaw), -Math.sin(yaw)],
  ];
  const [first, second] = [width / 2, -width / 2].map((by) => moved([x, z], along, by));
  const corners = [first, second, moved(second, facing, -depth), moved(first, facing, -depth)];
  return { ...options, outline: corners.map((corner) => [...corner]), fronts: [0] };
}

/** Lays out a file's plan, with its lots and its other houses. Throws a `StreetError` for what cannot be mended. */
export function townSiteOf(
  { plan, buildings = [], ground = {} }: { plan: PlanEntry; buildings?: readonly HouseEntry[]; ground?: GroundEntry },
  lineOf?: LineFinder,
): TownSite {
  const entries = [
    ...(plan.lots ?? []).map((entry, i) => ({ path: `plan.lots.${i}`, entry })),
    ...buildings.map((house, i) => ({ path: `buildings.${i}`, entry: asLot(house) })),
  ];
  try {
    const layout = new TownLayout(
      readOptions('plan', planSchema, { ways: plan.ways, squares: plan.squares }),
      readOptions('ground', groundSchema, ground),
      entries.map(({ path, entry: { outline, fronts, passage } }) => ({ path, outline, fronts, passage })),
    );
    return {
      layout,
      houses: entries.map((house, i) => ({ ...house, ...layout.lots[i], id: house.entry.id ?? house.path })),
    };
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    const { path, message } = error;
    throw new StreetError([{ path, line: lineOf?.(path) ?? lineOf?.(path.split('.', 3).join('.')), message }]);
  }
}
