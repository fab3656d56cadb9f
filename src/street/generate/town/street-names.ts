import { centimetres, divide, type Vec2 } from '../../../core/math.ts';
import type { Steps } from '../../../core/steps.ts';
import type { Pose } from '../../../layout/layout.ts';
import { gap } from '../../../layout/polygon.ts';
import type { TownLayout } from '../../../layout/town/town-layout.ts';
import { STREET_NAME } from '../../../visual/decor/furniture/street-name.ts';
import type { Face } from '../../../visual/facade/plan.ts';
import { design } from '../../../visual/facade/settle.ts';
import { ALL_STYLES } from '../../../visual/facade/styles/all-styles.ts';
import type { PropEntry } from '../../street-file.ts';
import { post } from '../prop-shapes.ts';
import type { TownFloor } from './floor.ts';
import type { Front, Fronts } from './fronts.ts';
import { inFrame, pointOf, written } from './poses.ts';
import type { TownOutline } from './town-outline.ts';

/** The height of a name over a ground floor; or over the next, where a shop leaves no room: between windows, or under them. */
const HEIGHTS = [[2.8], [1.5, 0.4]];
/** The wall that it needs beside an opening, beside a door with its lamp and its sign, and under the floor above. */
const MARGINS = { window: 0.08, shop: 0.35, door: 0.8, passage: 0.3, ceiling: 0.5, corner: 0.06 };
/** A name is fixed no further than this from its junction, beyond the width of the ways there. */
const FROM_THE_CORNER = 7;
/** In metres along the wall: what it costs a place to be upstairs. */
const UPSTAIRS = 3;
const STRIDE = 0.12;

type Fixing = Pose & { y: number };

/** Where on one wall of one storey a name would hide nothing. */
function fixingsOn({ storey, cells, frame, width }: Face, house: Fixing, height: number): Fixing[] {
  const y = Math.min(height, storey.height - MARGINS.ceiling);
  const reach = (width - STREET_NAME.width) / 2 - MARGINS.corner;
  const [x, z] = inFrame(house, frame.x ?? 0, frame.z ?? 0);
  const wall = { x, z, yaw: house.yaw + (frame.yaw ?? 0) };
  const hides = (along: number): boolean =>
    cells.some(({ kind, opening, free }) => {
      if (!opening || kind === 'blank') return false;
      const isPast =
        kind === 'window' &&
        (y - STREET_NAME.height > opening.y + opening.height || y + STREET_NAME.height < opening.y);
      const shutter = free && storey.index > 0 ? opening.width / 2 : 0;
      return !isPast && Math.abs(along - opening.x) < (opening.width + STREET_NAME.width) / 2 + MARGINS[kind] + shutter;
    });
  return (reach > 0 ? divide(Math.ceil((2 * reach) / STRIDE), -reach, reach) : [])
    .filter((along) => !hides(along))
    .map((along) => {
      const [atX, atZ] = inFrame(wall, along, 0);
      return { x: atX, z: atZ, yaw: wall.yaw, y: house.y + storey.floor + y };
    });
}

/** The free place on a front that is nearest to a junction. */
function fixingOn(front: Front, junction: Vec2, { groundAt }: TownLayout, floor: TownFloor): Fixing | undefined {
  const { plan, pose } = design(front.options, ALL_STYLES, HEIGHTS.length);
  const { width, height } = STREET_NAME;
  const cost = (at: Fixing): number =>
    gap(pointOf(at), junction) + (at.y - pose.y > HEIGHTS[0][0] + 0.1 ? UPSTAIRS : 0);
  return plan.faces
    .filter(
      ({ storey, frame }) => storey.overhang >= 0 && Math.cos(pose.yaw + (frame.yaw ?? 0) - front.pose.yaw) > 0.999,
    )
    .flatMap((face) => HEIGHTS[face.storey.index].flatMap((y) => fixingsOn(face, pose, y)))
    .sort((a, b) => cost(a) - cost(b))
    .map((at) => ({ ...at, y: centimetres(at.y - groundAt(at.x, at.z)) }))
    .find((at) => !floor.solids.meets(post(at, width / 2, at.y + height, at.y - height)));
}

/** At each junction, the name of each way or square, on the nearest front that faces it and has room. */
export function* nameStreets({ layout, dress }: TownOutline, fronts: Fronts, floor: TownFloor): Steps<PropEntry[]> {
  const facing = (front: Front): string | undefined => layout.open.patchAt(...inFrame(front.pose, 0, 0.5))?.name;
  const named = new Map<Front, PropEntry>();
  for (const { at, links, place } of layout.graph.nodes) {
    const names = new Set([...links.map(({ way }) => way.name), ...(place ? [place.square.name] : [])]);
    if (names.size < 2) continue;
    const reach = Math.max(...links.map(({ way }) => way.width)) + FROM_THE_CORNER;
    const distanceOf = ({ edge }: Front): number => Math.min(...edge.map((end) => gap(end, at)));
    const near = fronts
      .within(at, reach)
      .filter((front) => distanceOf(front) < reach && !front.house.entry.passage && !front.house.entry.relic)
      .sort((a, b) => distanceOf(a) - distanceOf(b));
    for (const words of names)
      for (const front of near.filter((each) => words && facing(each) === words)) {
        const fixing = named.has(front) ? undefined : fixingOn(front, at, layout, floor);
        if (fixing)
          named.set(front, { kind: 'streetName', words, manner: dress.names, ...written(fixing), y: fixing.y });
        if (named.has(front)) break;
      }
    yield;
  }
  return [...named.values()];
}
