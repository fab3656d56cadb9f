import { clamp, QUARTER_TURN, SIDES, spread } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { Placement } from '../geometry/mesh-builder.ts';
import type { Opening } from '../geometry/wall.ts';
import type { House } from './options.ts';
import type { FacadeStyle } from './style.ts';

export interface Storey {
  index: number;
  floor: number;
  height: number;
  /** How far its front stands out from that of the ground floor. */
  overhang: number;
}

/** One bay of one storey. Lengths are in its face's frame. */
export interface Cell {
  kind: 'blank' | 'window' | 'door' | 'shop';
  x: number;
  width: number;
  opening?: Opening;
  /** There is blank wall on both sides, for shutters to fold against. */
  free?: boolean;
}

/** One wall of one storey. In its frame, x runs along it, y rises from the floor, and +z is outdoors. */
export interface Face {
  name: 'front' | 'left' | 'right' | 'back';
  storey: Storey;
  frame: Placement;
  width: number;
  cells: Cell[];
}

export interface Plan {
  house: House;
  storeys: Storey[];
  faces: Face[];
  /** The front of each storey. */
  fronts: Face[];
  door: Opening;
}

export const STEP_RISE = 0.14;
export const ORIEL_WIDTH = 1.9;
/** From the head of a shopfront's glass to the floor above. */
export const FASCIA = 1.15;
const LOWEST_STOREY = 1.9;
/** Wall left between the door and the corner, and above the door. */
const DOOR_MARGIN = 0.75;
const NARROWEST_SHOP = 1.8;
const SHOP_PIERS = 0.9;
const BLIND_BAY = 1.9;
/** No jetty takes a front further out than this. */
const GREATEST_OVERHANG = 1.8;

const doorTop = (house: House): number => house.doorSteps * STEP_RISE + house.doorHeight;
/** The front that the door and its margins leave. */
const besideDoor = (house: House): number => house.width - house.doorWidth - 2 * DOOR_MARGIN;

function checkFit(house: House, bayCount?: number): void {
  const refuse = (option: keyof House, allowed: string): never => {
    throw new RangeError(`buildBuilding: "${option}" must be ${allowed}; got ${house[option]}.`);
  };
  const rounded = (metres: number): number => Math.round(metres * 100) / 100;
  if (besideDoor(house) < 0)
    refuse('doorWidth', `at most ${rounded(house.width - 2 * DOOR_MARGIN)} in a house ${house.width} wide`);
  const spare = house.height - doorTop(house) - 0.45;
  if (spare < 0) refuse('doorHeight', `at most ${rounded(house.doorHeight + spare)} in a house ${house.height} high`);
  const mostStories = 1 + Math.floor(spare / LOWEST_STOREY);
  if (house.stories > mostStories)
    refuse('stories', `at most ${mostStories} in a house ${house.height} high, with this door`);
  const lacking = NARROWEST_SHOP + SHOP_PIERS - 0.6 - besideDoor(house);
  if (house.shop && lacking > 0)
    refuse('width', `at least ${rounded(house.width + lacking)} to hold a shop beside this door`);
  if (house.loggia && house.stories < 2) refuse('loggia', '0 in a house of one storey');
  if (house.loggia > house.width) refuse('loggia', `at most ${Math.floor(house.width)} in a house ${house.width} wide`);
  if (bayCount && bayCount > house.width)
    refuse('pilasterBays', `at most ${Math.floor(house.width)} in a house ${house.width} wide`);
  for (const option of ['balcony', 'oriel'] as const)
    if (house[option] && house.stories < 2) refuse(option, 'false in a house of one storey');
}

function splitIntoStoreys(house: House, style: FacadeStyle): Storey[] {
  const { height, stories, jetty } = house;
  const ground = clamp(
    (height / stories) * 1.2,
    doorTop(house) + (style.shopSill === undefined ? DOOR_MARGIN : FASCIA),
    Infinity,
  );
  const groundHeight = Math.min(ground, height - (stories - 1) * LOWEST_STOREY);
  const shares = Array.from({ length: stories }, (_, index) => index && (style.storeyShare?.(index, house) ?? 1));
  const total = shares.reduce((sum, share) => sum + share);
  let floor = 0;
  return shares.map((share, index) => {
    const own = index ? ((height - groundHeight) * share) / total : groundHeight;
    floor += own;
    return { index, floor: floor - own, height: own, overhang: Math.min(index * jetty, GREATEST_OVERHANG) };
  });
}

/** One storey of one house. */
interface Site {
  house: House;
  style: FacadeStyle;
  storey: Storey;
}

/** A row of equal bays, with a window in those that `glazed` chooses. */
function bays(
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

/** -1 or 1. A door in the centre counts as on the right. */
export const towardDoor = (house: House): number => (house.doorSide === 'left' ? -1 : 1);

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
  return [
    door,
    ...others.map((cell) => (house.shop && cell.width > 1.5 ? shopCell(site, cell.x, cell.width - 0.8) : cell)),
  ];
}

/** A door, and plate glass from there to either corner. */
function shopfront(site: Site, sill: number): Cell[] {
  const { house, style, storey } = site;
  const PIER = 0.4;
  const centred = house.doorSide === 'centre';
  const door = doorCell(site, centred ? 0 : (towardDoor(house) * besideDoor(house)) / 2);
  const height = Math.max(storey.height - FASCIA - sill, 0.6);
  const windows = (centred ? SIDES : [-towardDoor(house)]).map((side): Cell => {
    const [near, far] = [door.x + side * (house.doorWidth / 2 + PIER), side * (house.width / 2 - PIER)];
    const [x, width] = [(near + far) / 2, Math.abs(far - near)];
    const rise = Math.min(style.shopRise, width / 2, height * 0.6);
    return { kind: 'shop', x, width, opening: { x, y: sill, width, height, rise, reveal: style.shopDepth ?? 0.16 } };
  });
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

/** Which bays of a front have a window. All are symmetrical. */
const RHYTHMS = [
  (bay: number, count: number) => Math.min(bay, count - 1 - bay) % 2 === 1 || count < 3,
  (bay: number, count: number) => (bay > 0 && bay < count - 1) || count < 3,
  (bay: number, count: number) => Math.min(bay, count - 1 - bay) % 2 === 0,
];

/** The storey whose front carries the oriel: above the balcony, where there is room for both. */
export const orielStorey = (house: House): number => (house.oriel ? (house.balcony && house.stories > 2 ? 2 : 1) : -1);

/** Splits a house into storeys, faces and cells. Throws if what it is asked for does not fit. */
export function planHouse(house: House, style: FacadeStyle, random: Random): Plan {
  const bayCount = style.frontBays?.(house);
  checkFit(house, bayCount);
  const { width, depth, flank } = house;
  const storeys = splitIntoStoreys(house, style);
  const faces = storeys.flatMap((storey): Face[] => {
    const { floor: y, overhang, index } = storey;
    const site = { house, style, storey };
    const rhythm = random.fork(index).pick(RHYTHMS);
    const glazed = (bay: number, count: number): boolean => {
      const behindOriel =
        index === orielStorey(house) &&
        Math.abs((bay + 0.5) / count - 0.5) * width < (ORIEL_WIDTH + width / count) / 2 - 0.15;
      return !behindOriel && (bayCount !== undefined || rhythm(bay, count));
    };
    const ground = (): Cell[] => {
      if (house.shop && style.shopSill !== undefined) return shopfront(site, style.shopSill);
      return bayCount ? regularGroundFront(site, bayCount) : groundFront(site);
    };
    const front = index ? bays(site, -width / 2, width / 2, glazed, bayCount && width / bayCount) : ground();
    const sideOf = (name: 'left' | 'right', sign: number): Face => {
      const span = depth + overhang;
      const open = flank === name || flank === 'both';
      // Only the end near the street is ever seen.
      const nearStreet = (bay: number, count: number): boolean =>
        open && (bayCount ? [0, 1] : [1, 3]).includes(sign > 0 ? bay : count - 1 - bay);
      const cells = bays(site, -span / 2, span / 2, nearStreet, open ? style.bayWidth : BLIND_BAY);
      return {
        name,
        storey,
        width: span,
        cells,
        frame: { x: (sign * width) / 2, y, z: (overhang - depth) / 2, yaw: sign * QUARTER_TURN },
      };
    };
    return [
      { name: 'front', storey, width, cells: front, frame: { y, z: overhang } },
      sideOf('left', -1),
      sideOf('right', 1),
      { name: 'back', storey, width, cells: [], frame: { y, z: -depth, yaw: Math.PI } },
    ];
  });
  for (const { kind, opening } of house.archedWindows ? faces.flatMap((face) => face.cells) : []) {
    if (kind === 'window' && opening) opening.rise = Math.min(opening.width / 2, opening.height * 0.6);
  }
  return {
    house,
    storeys,
    faces,
    fronts: faces.filter((face) => face.name === 'front'),
    door: faces[0].cells[0].opening as Opening,
  };
}
