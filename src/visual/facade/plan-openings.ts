import type { Pose } from '../../layout/layout.ts';
import type { Placement } from '../geometry/mesh-builder.ts';
import type { BuildingOptions } from './options.ts';
import type { Cell } from './plan.ts';
import { design, type Styles } from './settle.ts';

/** What a house shows to the street, in the street's coordinates. Each pose is on the wall, and faces out. */
export interface Openings {
  /** Of the ground floor. */
  level: number;
  /** A passage has none. */
  door?: Pose;
  /** On the ground floor of its fronts. */
  openings: (Pose & { width: number; kind: Exclude<Cell['kind'], 'blank'> })[];
  /** Their level, and not their height over the floor. */
  eaves: number;
}

function within({ x = 0, z = 0, yaw = 0 }: Placement, inner: Pose): Pose {
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  return { x: x + inner.x * cos + inner.z * sin, z: z - inner.x * sin + inner.z * cos, yaw: yaw + inner.yaw };
}

/** Tells where a house's door, shops and windows will be, without building it. Throws as building would. */
export function planOpenings(options: BuildingOptions, styles: Styles): Openings {
  const { plan, pose } = design(options, styles, 1);
  const openings: Openings['openings'] = [];
  for (const { onWay, cells, frame } of plan.faces) {
    if (!onWay) continue;
    for (const { kind, opening } of cells)
      if (opening && kind !== 'blank')
        openings.push({ ...within(pose, within(frame, { x: opening.x, z: 0, yaw: 0 })), width: opening.width, kind });
  }
  const door = openings.find(({ kind }) => kind === 'door');
  return {
    level: plan.level,
    door: door && { x: door.x, z: door.z, yaw: door.yaw },
    openings,
    eaves: plan.level + plan.house.height,
  };
}
