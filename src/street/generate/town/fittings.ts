import { centimetres } from '../../../core/math.ts';
import type { Random } from '../../../core/random.ts';
import type { Pose } from '../../../layout/layout.ts';
import { gap } from '../../../layout/polygon.ts';
import { BUILDING_DEFAULTS } from '../../../visual/facade/options.ts';
import type { Lot } from '../recipe.ts';
import type { TownFloor } from './floor.ts';
import type { Front } from './fronts.ts';
import { groundOf } from './land.ts';
import { ahead, inFrame, pointOf } from './poses.ts';
import { stencilOf } from './stencils.ts';
import type { TownOutline } from './town-outline.ts';

/** What a house brings with it leaves this much of its way free. */
const BEYOND_FITTINGS = 2.5;
/** What is not fixed to it stands this near, since few pavements are as wide as that of the era's own street. */
const TERRACE = 0.4;

/** What the recipe has a generated house bring with it. It may stand before its shop, so call this before that is kept clear. */
export function fitOut(
  { house, pose, length, openings }: Front,
  door: Pose,
  town: TownOutline,
  floor: TownFloor,
  random: Random,
): void {
  const { layout, recipe, shapes } = town;
  const { entry } = house;
  const doorSide = gap(pointOf(door), inFrame(pose, 1, 0)) < gap(pointOf(door), pointOf(pose)) ? 'right' : 'left';
  const lot = { ...BUILDING_DEFAULTS, ...entry, width: length, doorSide } as Lot;
  const room = layout.open.patchAt(...inFrame(pose, 0, 1))?.run?.way.width ?? Infinity;
  const rise = openings.level - layout.groundAt(pose.x, pose.z);
  for (const scene of recipe.fittings?.(random.fork(house.id), lot) ?? []) {
    const props = scene.props.map((prop) => (prop.y ? { ...prop, y: centimetres(prop.y + rise) } : prop));
    const stencil = stencilOf({ ...scene, props }, shapes);
    const reach = Math.max(...stencil.parts.flatMap(({ collider }) => groundOf(collider).map(([, z]) => z)));
    if (reach + BEYOND_FITTINGS < room)
      floor.tryScene(stencil, scene.attached ? pose : ahead(pose, TERRACE - stencil.near));
  }
}
