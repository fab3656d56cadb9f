import { Random } from '../../../core/random.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { drawTurret } from '../elements/turret.ts';
import type { House } from '../options.ts';
import type { Plan } from '../plan.ts';
import type { FacadeStyle } from '../style.ts';
import type { Footprint } from './footprint.ts';
import { before, turnBetween, type WallLine } from './walls.ts';

const CHANCE = 0.4;
const SCALE = 0.7;
/** How much of each front it takes. */
export const TURRET_ROOM = 0.8;
/** How far its floor lies over the first floor, so that its corbel clears heads, and how far it passes the eaves. */
const [LIFT, CROWN] = [0.5, 1.3];

/** Now and then, gives a corner house a turret. It needs two sheer, wide fronts. */
export function withTurret(house: House, { outline }: Footprint): Partial<House> {
  const { jetty, stories, passage, seed } = house;
  if (jetty > 0 || stories < 2 || passage || !new Random(seed).fork('turret').chance(CHANCE)) return {};
  const isWideFront = ({ role, width }: WallLine): boolean => role === 'front' && width > 4;
  const foot = Math.max(...outline[0].levels);
  const turret = outline.find(
    (wall, i) =>
      isWideFront(wall) &&
      isWideFront(before(outline, i)) &&
      turnBetween(before(outline, i), wall) > 1 &&
      wall.levels[0] <= foot,
  );
  return { turret };
}

export function raiseTurret(b: MeshBuilder, plan: Plan, style: FacadeStyle, draw: typeof drawTurret): void {
  const { house, storeys, topStorey } = plan;
  if (!house.turret) return;
  const { from, nx, nz } = house.turret;
  const y = storeys[1].floor + LIFT;
  b.at({ x: from[0], y, z: from[1], yaw: Math.atan2(nx, nz), scale: SCALE }, () =>
    draw(b, {
      height: (house.height + CROWN - y) / SCALE,
      trim: house.trimColor,
      joinery: house,
      paint: () => style.paintWall(b, house, topStorey),
    }),
  );
}
