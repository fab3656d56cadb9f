import { centimetres } from '../../core/math.ts';
import type { Layout } from '../../layout/layout.ts';
import { depthInside } from '../../layout/polygon.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import type { PropEntry, WholeStreet } from '../street-file.ts';
import type { Fault } from './faults.ts';
import type { Piece, Pieces } from './pieces.ts';

/** What is fixed to a wall may start this far inside it. */
const IN_THE_WALL = 0.4;
/** A prop may be sunk this far, and held this far from what carries it. */
const SLACK = 0.3;
/** How high a prop may be with nothing to carry it: one made to stand, one made to hang, and one that flies. */
const HIGHEST = { standing: 2, hanging: 20, flying: 120 };
const FLIERS = ['airship', 'birds', 'courier', 'flyover', 'glider', 'pod'];
/** What carries a prop is no further along the street than this. */
const CARRIED_FROM = 40;

function highestFor(prop: PropEntry, pieces: Pieces): number {
  if (FLIERS.includes(prop.kind)) return HIGHEST.flying;
  const { colliders } = pieces.surveyor.prop({ ...prop, y: 0 });
  return colliders.some(({ bottom }) => bottom === undefined) ? HIGHEST.standing : HIGHEST.hanging;
}

function isCarried(piece: Piece, pieces: Pieces): boolean {
  const reach = piece.survey().box.expandByScalar(SLACK);
  const lower = pieces.all.filter(({ y, z }) => y < piece.y && Math.abs(z - piece.z) < CARRIED_FROM);
  return pieces.nearest(piece, lower, ({ box }) => box.intersectsBox(reach)) !== undefined;
}

/** Props that are shut in a house, buried, or left in the air. The backdrop may be anywhere. */
export function misplacedProps({ buildings = [] }: WholeStreet, layout: Layout, pieces: Pieces): Fault[] {
  const houses = buildings.map((house) => ({
    ...layout.lotOf(house),
    height: house.height ?? BUILDING_DEFAULTS.height,
  }));
  const houseAt = ({ x, y, z }: Piece): number =>
    houses.findIndex(({ outline, height }) => Math.min(depthInside(outline, x, z), height - y) > IN_THE_WALL);

  function troubleOf(piece: Piece, prop: PropEntry): string | undefined {
    const { y, path } = piece;
    if (y < -SLACK && piece.survey().box.max.y < 0) return `is under the ground, at y ${centimetres(y)}`;
    if (y > HIGHEST.standing && y > highestFor(prop, pieces) && !isCarried(piece, pieces))
      return `is in the air, at y ${centimetres(y)}, with nothing to carry it`;
    const house = path.startsWith('props') ? houseAt(piece) : -1;
    return house < 0 ? undefined : `is inside buildings.${house}`;
  }

  return pieces.all.flatMap((piece) => {
    const { prop, path } = piece;
    const trouble = prop && !path.startsWith('backdrop') && troubleOf(piece, prop);
    return trouble ? { path, message: `this ${prop.kind} ${trouble}.` } : [];
  });
}
