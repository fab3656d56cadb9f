import type { Collider } from '../../../core/colliders.ts';
import { QUARTER_TURN, SIDES } from '../../../core/math.ts';
import type { Pose } from '../../../layout/layout.ts';
import { STREET_HALF_WIDTH } from '../../../layout/straight.ts';
import type { PropEntry } from '../../street-file.ts';
import { standingIn } from '../fit-scene.ts';
import { moveScene } from '../placing.ts';
import type { PropShapes } from '../prop-shapes.ts';
import type { Scene } from '../recipe.ts';
import { groundOf } from './land.ts';
import { inFrame } from './poses.ts';

/** The options that leave a prop's shape as it is, and those of which only whole metres are worth a second look. */
const COSMETIC = ['color', 'colors', 'wares', 'striped', 'lit', 'words', 'border', 'figure', 'title', 'film', 'pose'];
const ROUNDED = ['height', 'drop'];
const LARGE = 3;
/** The crown of what is taller than this may lean so far over a front. */
const CROWN = { height: 3.2, leans: 1 };
/** What starts lower than this stands on the ground. */
const GROUNDED = 0.15;

type List = Parameters<PropShapes['placed']>[1];

/** A scene in the frame of a wall, with x along it and z out from it, measured once to be tried in many places. */
export interface Stencil {
  scene: Scene;
  /** One that `blocks` is in a walker's way. */
  parts: { collider: Collider; blocks: boolean; stands: boolean }[];
  crowns: Collider[];
  /** The least and the greatest z of what is solid. */
  near: number;
  far: number;
}

/** A prop that takes up about the same room, and that others share, so that few need building. */
export function likenessOf(prop: PropEntry): PropEntry {
  const options = Object.entries(prop)
    .filter(([key]) => !COSMETIC.includes(key))
    .map(([key, value]) => [key, ROUNDED.includes(key) && Number(value) > LARGE ? Math.ceil(Number(value)) : value]);
  return { ...Object.fromEntries(options), y: 0 };
}

/** About what a prop takes up, over the ground under it. */
export const roomOf = (prop: PropEntry, list: List, shapes: PropShapes): Collider[] =>
  shapes.placed(likenessOf(prop), list).map((collider) => {
    const { y = 0 } = prop;
    return { ...collider, bottom: (collider.bottom ?? 0) + y, height: collider.height + y };
  });

export function stencilOf(scene: Scene, shapes: PropShapes): Stencil {
  const placed = (list: List): Collider[] => scene.props.flatMap((prop) => roomOf(prop, list, shapes));
  const partsOf = (colliders: Collider[], blocks: boolean): Stencil['parts'] =>
    colliders.map((collider) => ({ collider, blocks, stands: (collider.bottom ?? 0) < GROUNDED }));
  const parts = [...partsOf([...placed('colliders'), ...standingIn(scene)], true), ...partsOf(placed('cover'), false)];
  const crowns = placed('bulk').flatMap((bulk) => {
    if (bulk.kind !== 'box' || bulk.height < CROWN.height) return [];
    return { ...bulk, halfX: Math.max(bulk.halfX - CROWN.leans, 0), halfZ: Math.max(bulk.halfZ - CROWN.leans, 0) };
  });
  const depths = parts.flatMap(({ collider, stands }) => (stands ? groundOf(collider, 4).map(([, z]) => z) : []));
  return { scene, parts, crowns, near: Math.min(...depths), far: Math.max(...depths) };
}

/** A scene of a recipe in the frame of the east wall of its street, and its mirror image. What lay west is left out. */
export function stencilsOf(scene: Scene, shapes: PropShapes): Stencil[] {
  const props = scene.props.filter(({ x = 0 }) => x > 0);
  if (props.length === 0 || scene.ground?.pits) return [];
  return SIDES.map((side) =>
    moveScene({ ...scene, props }, ({ x, z, yaw }) => ({
      x: side * z,
      z: STREET_HALF_WIDTH - x,
      yaw: side * (yaw + QUARTER_TURN),
    })),
  ).map((each) => stencilOf(each, shapes));
}

export const sceneAt = (scene: Scene, frame: Pose): Scene =>
  moveScene(scene, (pose) => {
    const [x, z] = inFrame(frame, pose.x, pose.z);
    return { x, z, yaw: pose.yaw + frame.yaw };
  });
