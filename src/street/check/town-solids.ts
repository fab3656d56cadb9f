import { extentOf } from '../../core/collider-index.ts';
import { type Bounds, blocksWalker, type Collider, collide, groundDistance } from '../../core/colliders.ts';
import { divide } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import { Buckets } from '../../layout/buckets.ts';
import { between, boundsOf, edgesOf, gap, type Polygon } from '../../layout/polygon.ts';
import { bandOver } from '../generate/town/floor.ts';
import { roomOf } from '../generate/town/stencils.ts';
import type { PropEntry } from '../street-file.ts';
import type { TownSite } from '../town/site.ts';
import type { Pieces } from './pieces.ts';

/** How far a wall stands proud of its line. */
const PROUD = 0.12;
/** A wall is taken in short lengths, since a lattice pays for the whole circle round each. */
const WALL_LENGTH = 2;

/** The entry of the file that something belongs to. A garden wall has none. */
export interface Owner {
  path?: string;
  prop?: PropEntry;
}

const wallsOf = (line: Polygon): Collider[] =>
  edgesOf(line).flatMap((edge) => {
    const stops = divide(Math.ceil(gap(...edge) / WALL_LENGTH), 0, 1).map((share) => between(...edge, share));
    return stops.slice(1).map((to, i) => bandOver([stops[i], to], PROUD));
  });

function boundsAbout(collider: Collider): Bounds {
  const [halfX, halfZ] = extentOf(collider);
  return { minX: collider.x - halfX, maxX: collider.x + halfX, minZ: collider.z - halfZ, maxZ: collider.z + halfZ };
}

/** All that is solid in a town, without building it: walls along its lines, and each distinct prop measured once. */
export class TownSolids {
  private readonly around = new Buckets<Owner & { collider: Collider }>();

  constructor({ layout, houses }: TownSite, pieces: Pieces) {
    for (const { path, prop } of pieces.all)
      if (prop && !path.startsWith('backdrop')) this.add(roomOf(prop, 'colliders', pieces.shapes), { path, prop });
    for (const { path, outline, entry } of houses) if (!entry.passage) this.add(wallsOf(outline), { path });
    this.add(layout.buildingLines.flatMap(wallsOf), {});
  }

  private add(colliders: readonly Collider[], owner: Owner): void {
    for (const collider of colliders) this.around.add({ ...owner, collider }, boundsAbout(collider));
  }

  /** All that meet some bounds, and some others. */
  within(bounds: Bounds): Collider[] {
    return this.around.within(bounds).map(({ collider }) => collider);
  }

  /** The first that a shape touches. */
  met(shape: Collider): (Owner & { collider: Collider }) | undefined {
    return this.around.within(boundsAbout(shape)).find(({ collider }) => collide(shape, collider));
  }

  standingAt({ x, z }: Position): Owner | undefined {
    return this.around
      .within(boundsOf([[x, z]]))
      .find(({ collider }) => blocksWalker(collider) && groundDistance(collider, x, z) <= 0);
  }
}
