import { clamp, spread, TURN, type Vec2 } from '../../core/math.ts';
import { moved } from '../../layout/polygon.ts';
import type { TownLayout } from '../../layout/town/town-layout.ts';
import type { Theme } from '../../visual/theme.ts';
import { distanceTo, type Tile, type Tiles } from './tiles.ts';

/** In metres. A tile is built whole if it is this `near`, or `seen` along the ways within this; and `kept` so a while. */
export const REACH = { near: 40, seen: 85, kept: 52 };
/** What is seen is taken to be so much nearer than it is. */
const URGENCY_OF_SIGHT = 0.4;
const RAYS = spread(64, 0, TURN).map((angle): Vec2 => [Math.sin(angle), Math.cos(angle)]);
/** A ray also sees the fronts to each side of it. */
const SIGHT = { stride: 5, aside: [-4, 4] };
/** In optical depths of the haze, beyond which it hides 97 % of a house; and the limits of that, in metres. */
const HIDDEN = { depth: 2.5, least: 130, most: 280 };

/** A tile that is wanted, whole or as seen from afar. */
export interface Order {
  tile: Tile;
  far: boolean;
  distance: number;
  seen: boolean;
}

export const hazeReachOf = ({ fog }: Theme): number => clamp(HIDDEN.depth / fog.density, HIDDEN.least, HIDDEN.most);

function tilesSeenFrom(place: Vec2, tiles: Tiles, layout: TownLayout): Set<Tile | undefined> {
  const seen = new Set<Tile | undefined>();
  for (const ray of RAYS) {
    const reach = layout.sightFrom(place, ray, REACH.seen);
    for (const along of spread(Math.ceil(reach / SIGHT.stride), SIGHT.stride / 2, reach + SIGHT.stride / 2))
      for (const aside of SIGHT.aside) seen.add(tiles.at(...moved(moved(place, ray, along), [-ray[1], ray[0]], aside)));
  }
  return seen;
}

/** Every tile that should stand about a place, the most pressing first. */
export function wantedAbout(
  place: Vec2,
  tiles: Tiles,
  layout: TownLayout,
  reach: { near: number; far: number },
): Order[] {
  const inSight = tilesSeenFrom(place, tiles, layout);
  const orders: Order[] = [];
  for (const tile of tiles.all) {
    const [distance, seen] = [distanceTo(tile.extent, place), inSight.has(tile)];
    if (distance < Math.max(reach.far, reach.near))
      orders.push({ tile, distance, seen, far: !seen && distance > reach.near });
  }
  const rank = ({ distance, seen }: Order): number => distance * (seen ? URGENCY_OF_SIGHT : 1);
  return orders.sort((a, b) => rank(a) - rank(b));
}
