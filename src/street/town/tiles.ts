import type { Bounds } from '../../core/colliders.ts';
import { planar, type Vec2 } from '../../core/math.ts';
import { remember } from '../../core/remember.ts';
import { between, boundsOf, edgesOf, middleOf } from '../../layout/polygon.ts';
import type { PropPlan, StreetPlan } from '../street-file.ts';
import type { TownHouse, TownSite } from './site.ts';

/** In metres. A town is built, lit and freed by squares this wide. */
export const TILE = 24;
/** What a prop is taken to reach from its origin, before it is built. */
const REACH = { prop: 3, landmark: 16, house: 2 };

/** A prop that is this far behind the building line stands in a yard. */
const IN_A_YARD = 1.2;

export interface PlacedProp {
  path: string;
  entry: PropPlan;
  /** The first frame has it, however far it is. */
  landmark: boolean;
  /** It is seen from afar, like a landmark or a tree in a yard, and so is built whenever its tile is. */
  afar: boolean;
}

/** What is built and freed together. */
export interface Tile {
  name: string;
  /** Its ground. A house that stands in a tile of its own has none. */
  area?: Bounds;
  /** All that it holds, which may overhang its ground. */
  extent: Bounds;
  houses: TownHouse[];
  props: PlacedProp[];
}

export const distanceTo = ({ minX, maxX, minZ, maxZ }: Bounds, [x, z]: Vec2): number =>
  planar(Math.max(minX - x, x - maxX, 0), Math.max(minZ - z, z - maxZ, 0));

const cornersOf = ({ minX, maxX, minZ, maxZ }: Bounds): Vec2[] => [
  [minX, minZ],
  [maxX, maxZ],
];

export const widened = (bounds: Bounds, by: number): Bounds => boundsOf(cornersOf(bounds), by);

/** A town's entries, sorted by where they stand. */
export class Tiles {
  /** A Relic's house is never freed, since the walk holds on to its plaque. */
  readonly pinned: Tile[] = [];
  private readonly byName = new Map<string, Tile>();

  constructor({ layout, houses }: TownSite, { props, landmarks, gates }: StreetPlan) {
    const { minX, maxX, minZ, maxZ } = layout.terrain.bounds;
    for (let x = Math.floor(minX / TILE) * TILE; x < maxX; x += TILE)
      for (let z = Math.floor(minZ / TILE) * TILE; z < maxZ; z += TILE) this.claim([x, z], []);
    for (const house of houses) {
      const { outline, fronts, entry, path } = house;
      const extent = boundsOf(outline, REACH.house);
      const door = fronts.length > 0 ? between(...edgesOf(outline)[fronts[0]], 0.5) : middleOf(outline);
      if (entry.relic) this.pinned.push({ name: path, extent, houses: [house], props: [] });
      else this.claim(door, cornersOf(extent)).houses.push(house);
    }
    for (const [list, entries] of Object.entries({ landmarks, gates: gates.map(({ prop }) => prop), props }))
      for (const [i, entry] of entries.entries()) {
        const [at, landmark]: [Vec2, boolean] = [[entry.x, entry.z], list !== 'props'];
        const afar = landmark || !layout.open.patchAt(...at, IN_A_YARD);
        const extent = boundsOf([at], list === 'landmarks' ? REACH.landmark : REACH.prop);
        this.claim(at, cornersOf(extent)).props.push({ path: `${list}.${i}`, entry, landmark, afar });
      }
  }

  get all(): Iterable<Tile> {
    return this.byName.values();
  }

  /** The tile that a point lies in, made to reach some corners. */
  private claim([x, z]: Vec2, corners: readonly Vec2[]): Tile {
    const [minX, minZ] = [Math.floor(x / TILE) * TILE, Math.floor(z / TILE) * TILE];
    const [name, area] = [`${minX} ${minZ}`, { minX, minZ, maxX: minX + TILE, maxZ: minZ + TILE }];
    const tile = remember(this.byName, name, () => ({ name, area, extent: area, houses: [], props: [] }));
    tile.extent = boundsOf([...cornersOf(tile.extent), ...corners]);
    return tile;
  }

  at(x: number, z: number): Tile | undefined {
    return this.byName.get(`${Math.floor(x / TILE) * TILE} ${Math.floor(z / TILE) * TILE}`);
  }
}
