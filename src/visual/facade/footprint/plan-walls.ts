import { clamp, lerp, spread, type Vec2 } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import { gap } from '../../../layout/polygon.ts';
import type { Opening } from '../../geometry/wall.ts';
import { bays, doorFront, flankCells, type Site, secondFront, upperFront } from '../cells.ts';
import type { House } from '../options.ts';
import { type Cell, type Corner, type Face, groundUnder, type Storey } from '../plan.ts';
import type { FacadeStyle } from '../style.ts';
import { TURRET_ROOM } from './corner-turret.ts';
import type { Footprint } from './footprint.ts';
import { fitFront, wholeBays } from './give-way.ts';
import { passageMouth } from './passage.ts';
import {
  after,
  alongOf,
  before,
  frameOf,
  oversailing,
  pointBehind,
  type Ring,
  turnBetween,
  type WallLine,
} from './walls.ts';

/** A shorter front is dressed as a flank is. */
const SHORTEST_FRONT = 2.2;
const SHORTEST_GLAZED = 1.4;
/** Where the ground climbs higher than this against it, a ground floor has no room for a front's dress. */
const DEEPEST_BURIAL = 0.8;
const WIDEST_SHOP_WINDOW = 7;
const SHOP_PIER = 0.5;
const BACK_BAY = 3.2;
const LONGEST_MITRE = 3;

/** The house as one of its other fronts shows it: with bays as wide as the door's, and nothing that a house has once. */
function seenFrom(house: House, width: number): House {
  const share = width / house.width;
  return fitFront({
    ...house,
    width,
    pilasterBays: wholeBays(house.pilasterBays * share),
    medallions: Math.round(house.medallions * share),
    loggia: 0,
    oriel: false,
  });
}

/** Parts a long shop window with piers. */
function parted(cell: Cell): Cell[] {
  const { kind, x, width, opening } = cell;
  if (kind !== 'shop' || !opening || width <= WIDEST_SHOP_WINDOW) return [cell];
  const [count, half] = [Math.ceil(width / WIDEST_SHOP_WINDOW), (width + SHOP_PIER) / 2];
  const each = (2 * half) / count - SHOP_PIER;
  return spread(count, x - half, x + half).map((at) => ({
    kind,
    x: at,
    width: each,
    opening: { ...opening, x: at, width: each },
  }));
}

/** Whether the sill of a window is under the ground. */
function isBuried({ kind, x, opening }: Cell, face: Pick<Face, 'width' | 'ground' | 'storey'>): boolean {
  if (!opening || kind === 'door' || kind === 'passage') return false;
  const highest = Math.max(groundUnder(face, x - opening.width / 2), groundUnder(face, x + opening.width / 2));
  return highest + 0.1 > face.storey.floor + opening.y;
}

const isBehindTurret = ({ x, opening }: Cell, wall: WallLine, { turret }: House): boolean =>
  !!turret && !!opening && gap(pointBehind(wall, x, 0), turret.from) < TURRET_ROOM + opening.width / 2;

function cellsOf(site: Site, ring: Ring, i: number, random: Random): Cell[] {
  const { house, storey } = site;
  const { role, width } = ring[i];
  const row = (glazed: (bay: number) => boolean, bay?: number): Cell[] =>
    bays(site, -width / 2, width / 2, glazed, bay);
  if (house.passage && storey.index === 0) return i % 2 ? [] : [passageMouth(site, ring, i)];
  if (role === 'flank') {
    const isRight = before(ring, i).role === 'front';
    return flankCells(site, width, isRight ? 'right' : 'left');
  }
  if (role !== 'front') return row(() => width > SHORTEST_FRONT && (role === 'court' || storey.index > 0), BACK_BAY);
  if (i === 0 && storey.index === 0) return doorFront(site).flatMap(parted);
  if (width < SHORTEST_FRONT) return row(() => width >= SHORTEST_GLAZED, width);
  return storey.index ? upperFront(site, random) : secondFront(site).flatMap(parted);
}

function cornerOf(first: WallLine, second: WallLine, inset: number): Corner {
  const mitre = clamp(Math.tan(turnBetween(first, second) / 2), -LONGEST_MITRE, LONGEST_MITRE);
  return { mitre, inset, shared: first.role === 'front' && second.role === 'front' };
}

/** The level of the ground floor: by default, that of the ground at the door. */
export function floorLevel(site: Site, { outline: [{ levels, width }] }: Footprint): number {
  return site.house.y ?? lerp(...levels, (doorFront(site)[0].opening as Opening).x / width + 0.5);
}

/** Every wall of every storey of a house on a footprint. Each storey starts with the front of the door. */
export function planWalls(
  { house, style, storeys, level }: { house: House; style: FacadeStyle; storeys: Storey[]; level: number },
  { outline, courts }: Footprint,
  random: Random,
): Face[] {
  const outlines = storeys.map(({ overhang }) => oversailing(outline, overhang));
  const shown = outline.map(({ role, width }, i) => (i > 0 && role === 'front' ? seenFrom(house, width) : house));
  return storeys.flatMap((storey) => {
    const under = Math.max(storey.index - 1, 0);
    return [outlines[storey.index], ...courts].flatMap((ring, court) =>
      ring.map((wall, i): Face => {
        const { width, role, levels } = wall;
        const onWay = role === 'front';
        const below = court ? wall : outlines[under][i];
        const ground: Vec2 = [levels[0] - level, levels[1] - level];
        const own = !onWay ? house : storey.overhang ? { ...shown[i], width } : shown[i];
        const cells = cellsOf({ house: own, style, storey }, ring, i, random).map(
          (cell): Cell =>
            isBuried(cell, { width, ground, storey }) || (storey.index > 0 && isBehindTurret(cell, wall, house))
              ? { kind: 'blank', x: cell.x, width: cell.width }
              : cell,
        );
        const isSunk = i > 0 && Math.max(...ground) > storey.floor + DEEPEST_BURIAL;
        const isDressed = onWay && below.width >= SHORTEST_FRONT && !isSunk;
        const isPlain = role === 'back' || role === 'court' || (house.passage && storey.index === 0);
        const hasShop = own.shop && (storey.index > 0 || cells.some(({ kind }) => kind === 'shop'));
        return {
          id: `wall ${court} ${i} ${storey.index}`,
          name: isPlain ? 'back' : isDressed ? 'front' : 'right',
          house: hasShop === own.shop ? own : { ...own, shop: false },
          onWay,
          storey,
          frame: frameOf(wall, storey.floor),
          width,
          cells,
          ground,
          jetty: onWay ? storey.overhang - storeys[under].overhang : 0,
          corners: [
            cornerOf(before(ring, i), wall, width / 2 + alongOf(wall, below.from)),
            cornerOf(wall, after(ring, i), width / 2 - alongOf(wall, below.to)),
          ],
        };
      }),
    );
  });
}
