import { readOptions } from '../../core/options.ts';
import { Random } from '../../core/random.ts';
import type { Pose } from '../../layout/layout.ts';
import { frontageOf, frontOf } from '../../layout/straight.ts';
import { readLot } from './footprint/footprint.ts';
import { giveWay, uphillSide, wholeBays } from './footprint/give-way.ts';
import { BUILDING_DEFAULTS, type BuildingOptions, buildingSchema, type House } from './options.ts';
import type { Plan } from './plan.ts';
import { planHouse } from './plan-house.ts';
import type { FacadeStyle } from './style.ts';

/** The styles at hand. Each of the seven streets brings only its own, so that the first does not load the last's. */
export type Styles = Partial<Record<House['style'], FacadeStyle>>;

function styleNamed(name: House['style'], styles: Styles): FacadeStyle {
  const style = styles[name];
  if (!style) throw new RangeError(`the style "${name}" is missing from this street's "styles".`);
  return style;
}

/** With every key that a house may have. Objects of one shape are copied many times faster, and a town copies thousands. */
const UNSETTLED = {
  ...Object.fromEntries([...Object.keys(buildingSchema.entries), 'footprint', 'turret'].map((key) => [key, undefined])),
  ...BUILDING_DEFAULTS,
};

/** Defaults, then the style and its seeded variation, then what the caller said, as far as the outline allows. */
export function settle(options: BuildingOptions, styles: Styles): House {
  const given = Object.entries(readOptions('buildBuilding', buildingSchema, options)).filter(
    ([, value]) => value !== undefined,
  );
  const { outline } = options;
  const explicit: Partial<House> = {
    ...(options.renaissance && { style: 'renaissance' }),
    // Only a trade has a sign to carry a name.
    ...(options.name && { trade: 'merchant' }),
    ...Object.fromEntries(given),
    ...(outline ? readLot({ ...options, outline }) : { passage: false }),
  };
  const { side = BUILDING_DEFAULTS.side, z = BUILDING_DEFAULTS.z, yaw, footprint } = explicit;
  const x = explicit.x ?? (yaw === undefined ? frontOf({ side }) : 0);
  const seed = explicit.seed ?? `${yaw === undefined ? side : x} ${z}`;
  const style = styleNamed(explicit.style ?? BUILDING_DEFAULTS.style, styles);
  const house: House = Object.assign(
    { ...UNSETTLED, x, seed },
    footprint && { pilasterBays: wholeBays(footprint.outline[0].width / style.bayWidth) },
    style.vary(new Random(seed).fork('style'), explicit),
    footprint && uphillSide(footprint),
    explicit,
  );
  return footprint ? giveWay(house, footprint, style) : house;
}

/**
 * All that is known of a house before anything is drawn. `pose` is that of its own frame in the street's. Given
 * `stories`, only so many have their walls planned.
 */
export function design(
  options: BuildingOptions,
  styles: Styles,
  stories?: number,
): { plan: Plan; style: FacadeStyle; random: Random; pose: Pose & { y: number } } {
  const house = settle(options, styles);
  const style = styleNamed(house.style, styles);
  const random = new Random(house.seed);
  const plan = planHouse(house, style, random.fork('plan'), stories);
  const { x, z, yaw = frontageOf(house).yaw } = house;
  return { plan, style, random, pose: { x, y: plan.level, z, yaw } };
}
