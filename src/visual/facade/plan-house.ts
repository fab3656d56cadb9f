import { clamp, QUARTER_TURN } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { Placement } from '../geometry/mesh-builder.ts';
import type { Opening } from '../geometry/wall.ts';
import { DOOR_MARGIN, doorFront, flankCells, type Site, upperFront } from './cells.ts';
import { checkFit, doorTop, LOWEST_STOREY } from './check-fit.ts';
import { floorLevel, planWalls } from './footprint/plan-walls.ts';
import type { House } from './options.ts';
import { type Cell, type Corner, FASCIA, type Face, overhangOf, type Plan, type Storey } from './plan.ts';
import type { FacadeStyle } from './style.ts';

const SQUARE: Corner = { mitre: 1, inset: 0, shared: false };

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
    const overhang = setback ? -setback : overhangOf(index, jetty);
    return { index, floor: floor - own, height: own, overhang };
  });
}

/** The rise that `archedWindows` gives a window. */
export const archOf = ({ width, height }: Opening): number => Math.min(width / 2, height * 0.6);

/** The four walls of a storey of a house that has no outline, the front first. */
function planOblong(site: Site, below: Storey, random: Random): Face[] {
  const { house, storey } = site;
  const { width, depth } = house;
  const { floor: y, overhang, index } = storey;
  const faceOf = (name: Face['name'], across: number, cells: Cell[], frame: Placement): Face => ({
    id: `${name} ${index}`,
    name,
    house,
    onWay: name === 'front',
    storey,
    frame,
    width: across,
    cells,
    ground: [0, 0],
    jetty: name === 'front' ? overhang - below.overhang : 0,
    corners: [SQUARE, SQUARE],
  });
  const sideOf = (name: 'left' | 'right', sign: number): Face => {
    const frame = { x: (sign * width) / 2, y, z: (overhang - depth) / 2, yaw: sign * QUARTER_TURN };
    return faceOf(name, depth + overhang, flankCells(site, depth + overhang, name), frame);
  };
  return [
    faceOf('front', width, index ? upperFront(site, random) : doorFront(site), { y, z: overhang }),
    sideOf('left', -1),
    sideOf('right', 1),
    faceOf('back', width, [], { y, z: -depth, yaw: Math.PI }),
  ];
}

/** Splits a house into storeys, faces and cells. Throws if what it is asked for does not fit. */
export function planHouse(house: House, style: FacadeStyle, random: Random, stories = house.stories): Plan {
  const { footprint } = house;
  if (!footprint) checkFit(house, style.frontBays?.(house));
  const storeys = splitIntoStoreys(house, style);
  const level = footprint ? floorLevel({ house, style, storey: storeys[0] }, footprint) : (house.y ?? 0);
  const walled = storeys.slice(0, stories);
  const faces = footprint
    ? planWalls({ house, style, storeys: walled, level }, footprint, random)
    : walled.flatMap((storey, i) => planOblong({ house, style, storey }, storeys[i - 1] ?? storey, random));
  for (const { kind, opening } of house.archedWindows ? faces.flatMap((face) => face.cells) : []) {
    if (kind === 'window' && opening) opening.rise = archOf(opening);
  }
  return {
    house,
    storeys,
    topStorey: storeys[storeys.length - 1],
    faces,
    fronts: faces.filter((face, i) => face.storey !== faces[i - 1]?.storey),
    level,
    door: faces[0].cells[0].opening as Opening,
  };
}
