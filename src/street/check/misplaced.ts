import { centimetres, planar } from '../../core/math.ts';
import { Buckets } from '../../layout/buckets.ts';
import { boundsOf, depthInside, type Polygon } from '../../layout/polygon.ts';
import type { PropEntry } from '../street-file.ts';
import type { Fault } from './faults.ts';
import type { Piece, Pieces } from './pieces.ts';

/** What is fixed to a wall may start this far inside it. */
const IN_THE_WALL = 0.4;
/** A prop may be sunk this far, and held this far from what carries it. */
const SLACK = 0.3;
/** How high a prop may be with nothing to carry it: one made to stand, one made to hang, and one that flies. */
const HIGHEST = { standing: 2, hanging: 20, flying: 120 };
const FLIERS = ['airship', 'birds', 'courier', 'flyover', 'glider', 'pod'];
/** What carries a prop is no further from it than this. */
const CARRIED_FROM = 40;
/** A house that has not been built is taken to reach so far out of its outline, and over its eaves. */
const ABOUT_A_HOUSE = { out: 1.5, over: 6 };

/** The room that a house takes. */
interface Body {
  path: string;
  outline: Polygon;
  height: number;
  passage?: boolean;
}

function highestFor(prop: PropEntry, pieces: Pieces): number {
  if (FLIERS.includes(prop.kind)) return HIGHEST.flying;
  const colliders = pieces.shapes.placed({ ...prop, y: 0 }, 'colliders');
  return colliders.some(({ bottom }) => bottom === undefined) ? HIGHEST.standing : HIGHEST.hanging;
}

function isCarried(piece: Piece, pieces: Pieces): boolean {
  const reach = piece.survey().box.expandByScalar(SLACK);
  const lower = pieces.all.filter(({ x, y, z }) => y < piece.y && planar(x - piece.x, z - piece.z) < CARRIED_FROM);
  return pieces.nearest(piece, lower, ({ box }) => box.intersectsBox(reach)) !== undefined;
}

/** Props that are shut in a house, buried, or left in the air. The backdrop may be anywhere. */
export function misplacedProps(houses: readonly Body[], pieces: Pieces): Fault[] {
  const [around, built] = [new Buckets<Body>(), new Set(pieces.all.map(({ path }) => path))];
  for (const house of houses) around.add(house, boundsOf(house.outline, ABOUT_A_HOUSE.out));
  const houseAt = ({ x, y, z }: Piece): Body | undefined =>
    around
      .at(x, z)
      .find(
        ({ outline, height, passage }) => !passage && Math.min(depthInside(outline, x, z), height - y) > IN_THE_WALL,
      );
  const isOnAHouse = ({ x, y, z }: Piece): boolean =>
    around
      .at(x, z)
      .some(
        ({ path, outline, height }) =>
          !built.has(path) && depthInside(outline, x, z) > -ABOUT_A_HOUSE.out && y < height + ABOUT_A_HOUSE.over,
      );

  function troubleOf(piece: Piece, prop: PropEntry): string | undefined {
    const { y, path } = piece;
    if (y < -SLACK && piece.survey().box.max.y < 0) return `is under the ground, at y ${centimetres(y)}`;
    if (y > HIGHEST.standing && !isOnAHouse(piece) && y > highestFor(prop, pieces) && !isCarried(piece, pieces))
      return `is in the air, at y ${centimetres(y)}, with nothing to carry it`;
    const house = path.startsWith('props') ? houseAt(piece) : undefined;
    return house && `is inside ${house.path}`;
  }

  return pieces.all.flatMap((piece) => {
    const { prop, path } = piece;
    const trouble = prop && !path.startsWith('backdrop') && troubleOf(piece, prop);
    return trouble ? { path, message: `this ${prop.kind} ${trouble}.` } : [];
  });
}
