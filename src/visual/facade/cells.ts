import { clamp, SIDES, spread } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { House } from './options.ts';
import { type Cell, FASCIA, ORIEL_WIDTH, orielStorey, STEP_RISE, type Storey, towardDoor } from './plan.ts';
import type { FacadeStyle } from './style.ts';

/** Wall left between the door and the corner, and above the door. */
export const DOOR_MARGIN = 0.75;
const NARROWEST_SHOP = 1.8;
const SHOP_PIERS = 0.9;
/** Between plate glass and a door or a corner. */
const PIER = 0.4;
const BLIND_BAY = 1.9;

/** The front that the door and its margins leave. */
export const besideDoor = (house: House): number => house.width - house.doorWidth - 2 * DOOR_MARGIN;

/** How much wider the front would have to be, to hold a shop beside the door. */
export const lackingForShop = (house: House): number => NARROWEST_SHOP + SHOP_PIERS - 0.6 - besideDoor(house);

/** One storey of one house. */
export interface Site {
  house: House;
  style: FacadeStyle;
  storey: Storey;
}

/** A row of equal bays, with a window in those that `glazed` chooses. */
export function bays(
  { house, style, storey }: Site,
  left: number,
  right: number,
  glazed: (bay: number, count: number) => boolean,
  bayWidth = style.bayWidth,
): Cell[] {
  const count = Math.max(1, Math.round((right - left) / bayWidth));
  const width = (right - left) / count;
  const open = (bay: number): boolean => width > 0.8 && glazed(bay, count);
  return spread(count, left, right).map((x, bay) => {
    if (!open(bay)) return { kind: 'blank', x, width };
    const free = bay > 0 && bay < count - 1 && !open(bay - 1) && !open(bay + 1);
    return { kind: 'window', x, width, free, opening: { x, ...style.windowShape(storey, width, house) } };
  });
}

function doorCell({ house, style }: Site, x: number): Cell {
  const opening = {
    x,
    y: house.doorSteps * STEP_RISE,
    width: house.doorWidth,
    height: house.doorHeight,
    rise: style.doorRise(house),
    reveal: 0.3,
  };
  return { kind: 'door', x, width: house.width - besideDoor(house), opening };
}

function shopCell({ style, storey }: Site, x: number, width: number): Cell {
  const height = Math.min(storey.height - 0.7, 2.9) - 0.85;
  return {
    kind: 'shop',
    x,
    width,
    opening: { x, y: 0.85, width, height, rise: Math.min(style.shopRise, width / 2, height * 0.6), reveal: 0.26 },
  };
}

/** In a shop, a bay that is wide enough becomes one of its windows. */
const openedUp = (site: Site, cell: Cell): Cell =>
  site.house.shop && cell.width > 1.5 ? shopCell(site, cell.x, cell.width - 0.8) : cell;

function plateGlass({ style, storey }: Site, sill: number, near: number, far: number): Cell {
  const [x, width] = [(near + far) / 2, Math.abs(far - near)];
  const height = Math.max(storey.height - FASCIA - sill, 0.6);
  const rise = Math.min(style.shopRise, width / 2, height * 0.6);
  return { kind: 'shop', x, width, opening: { x, y: sill, width, height, rise, reveal: style.shopDepth ?? 0.16 } };
}

/** A ground floor in step with the bays above it: the door takes one, and any that it crowds. */
function regularGroundFront(site: Site, count: number): Cell[] {
  const { house } = site;
  const row = bays(site, -house.width / 2, house.width / 2, () => true, house.width / count);
  const furthest = besideDoor(house) / 2;
  const door = doorCell(
    site,
    clamp(row[{ left: 0, centre: count >> 1, right: count - 1 }[house.doorSide]].x, -furthest, furthest),
  );
  const others = row.filter(({ x, width }) => Math.abs(x - door.x) > (house.doorWidth + width) / 2);
  return [door, ...others.map((cell) => openedUp(site, cell))];
}

/** A door, and plate glass from there to either corner. */
function shopfront(site: Site, sill: number): Cell[] {
  const { house } = site;
  const centred = house.doorSide === 'centre';
  const door = doorCell(site, centred ? 0 : (towardDoor(house) * besideDoor(house)) / 2);
  const windows = (centred ? SIDES : [-towardDoor(house)]).map((side) =>
    plateGlass(site, sill, door.x + side * (house.doorWidth / 2 + PIER), side * (house.width / 2 - PIER)),
  );
  return [door, ...windows];
}

function groundFront(site: Site): Cell[] {
  const { house } = site;
  const toDoor = towardDoor(house);
  const rest = besideDoor(house);
  const x = (toDoor * rest) / 2;
  const cells = [doorCell(site, x)];
  let [near, far] = [toDoor * (rest - house.width / 2), (-toDoor * house.width) / 2];
  if (house.shop) {
    const width = clamp(rest - SHOP_PIERS + 0.45, NARROWEST_SHOP, 3.3);
    const middle = near - (toDoor * width) / 2;
    cells.push(shopCell(site, middle, width));
    near -= toDoor * (width + 0.3);
  }
  far += toDoor * 0.3;
  if ((near - far) * toDoor > 1.2) cells.push(...bays(site, Math.min(near, far), Math.max(near, far), () => true, 2));
  return cells;
}

/** The ground floor of the front that has the door, which is its first cell. */
export function doorFront(site: Site): Cell[] {
  const { house, style } = site;
  if (house.shop && style.shopSill !== undefined) return shopfront(site, style.shopSill);
  const bayCount = style.frontBays?.(house);
  return bayCount ? regularGroundFront(site, bayCount) : groundFront(site);
}

/** The ground floor of any other front. */
export function secondFront(site: Site): Cell[] {
  const { house, style } = site;
  const half = house.width / 2;
  if (house.shop && style.shopSill !== undefined) return [plateGlass(site, style.shopSill, PIER - half, half - PIER)];
  const bayCount = style.frontBays?.(house);
  const row = bays(site, -half, half, () => true, bayCount ? house.width / bayCount : 2.6);
  // A workshop has a counter or two, and not one in every bay.
  return row.map((cell, bay) => (bayCount || bay % 3 === 0 ? openedUp(site, cell) : cell));
}

/** Which bays of a front have a window. All are symmetrical. */
const RHYTHMS = [
  (bay: number, count: number) => Math.min(bay, count - 1 - bay) % 2 === 1 || count < 3,
  (bay: number, count: number) => (bay > 0 && bay < count - 1) || count < 3,
  (bay: number, count: number) => Math.min(bay, count - 1 - bay) % 2 === 0,
];

export function upperFront(site: Site, random: Random): Cell[] {
  const { house, style, storey } = site;
  const { width } = house;
  const bayCount = style.frontBays?.(house);
  const rhythm = random.fork(storey.index).pick(RHYTHMS);
  const glazed = (bay: number, count: number): boolean => {
    const behindOriel =
      storey.index === orielStorey(house) &&
      Math.abs((bay + 0.5) / count - 0.5) * width < (ORIEL_WIDTH + width / count) / 2 - 0.15;
    return !behindOriel && (bayCount !== undefined || rhythm(bay, count));
  };
  return bays(site, -width / 2, width / 2, glazed, bayCount && width / bayCount);
}

/** A side wall, which is blind unless the `flank` option opens it. */
export function flankCells(site: Site, span: number, side: 'left' | 'right'): Cell[] {
  const { house, style } = site;
  const open = house.flank === side || house.flank === 'both';
  // Only the end near the street is ever seen.
  const nearStreet = (bay: number, count: number): boolean =>
    open && (style.frontBays ? [0, 1] : [1, 3]).includes(side === 'right' ? bay : count - 1 - bay);
  return bays(site, -span / 2, span / 2, nearStreet, open ? style.bayWidth : BLIND_BAY);
}
