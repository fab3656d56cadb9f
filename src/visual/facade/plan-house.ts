import { clamp, QUARTER_TURN } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { Opening } from '../geometry/wall.ts';
import { bays, DOOR_MARGIN, groundFront, regularGroundFront, shopfront } from './cells.ts';
import { checkFit, doorTop, LOWEST_STOREY } from './check-fit.ts';
import type { House } from './options.ts';
import { type Cell, FASCIA, type Face, ORIEL_WIDTH, orielStorey, type Plan, type Storey } from './plan.ts';
import type { FacadeStyle } from './style.ts';

const BLIND_BAY = 1.9;
/** No jetty takes a front further out than this. */
const GREATEST_OVERHANG = 1.8;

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
    const setback = style.setback?.(index, house);
    const overhang = setback ? -setback : Math.min(index * jetty, GREATEST_OVERHANG);
    return { index, floor: floor - own, height: own, overhang };
  });
}

/** Which bays of a front have a window. All are symmetrical. */
const RHYTHMS = [
  (bay: number, count: number) => Math.min(bay, count - 1 - bay) % 2 === 1 || count < 3,
  (bay: number, count: number) => (bay > 0 && bay < count - 1) || count < 3,
  (bay: number, count: number) => Math.min(bay, count - 1 - bay) % 2 === 0,
];

/** The rise that `archedWindows` gives a window. */
export const archOf = ({ width, height }: Opening): number => Math.min(width / 2, height * 0.6);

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
    if (kind === 'window' && opening) opening.rise = archOf(opening);
  }
  return {
    house,
    storeys,
    topStorey: storeys[storeys.length - 1],
    faces,
    fronts: faces.filter((face) => face.name === 'front'),
    door: faces[0].cells[0].opening as Opening,
  };
}
