import type { Bounds } from '../../../core/colliders.ts';
import { element } from '../../../core/element.ts';
import type { Vec2 } from '../../../core/math.ts';
import { boundsOf } from '../../../layout/polygon.ts';
import type { Network } from '../../../layout/town/plan.ts';
import type { TownLayout } from '../../../layout/town/town-layout.ts';
import type { Street } from '../../../street/street.ts';
import { monumentsOf } from './monuments.ts';
import { PlanPicture } from './plan-picture.ts';

/** Somewhere worth going. */
export interface Sight {
  kind: 'gate' | 'relic';
  at: Vec2;
  title?: string;
}

/** What both of the visitor's maps show of a town. */
export interface Chart {
  name: string;
  layout: TownLayout;
  network: Network;
  picture: PlanPicture;
  bounds: Bounds;
  sights: Sight[];
}

/** A straight street has none. */
export function chartOf({ name, era, town, houses, gates, plaques }: Street): Chart | undefined {
  if (!town) return undefined;
  const { layout } = town;
  const monuments = monumentsOf(era, town.landmarks);
  const outlines = houses.map(({ outline }) => outline);
  return {
    name,
    layout,
    network: {
      ways: [...new Set(layout.graph.links.map(({ way }) => way))],
      squares: layout.graph.places.map(({ square }) => square),
    },
    picture: new PlanPicture(layout.open.patches, outlines, monuments),
    bounds: boundsOf([...layout.buildingLines, ...outlines, ...monuments].flat()),
    sights: [
      ...gates.map(({ x, z }): Sight => ({ kind: 'gate', at: [x, z] })),
      ...plaques.map(({ door: [x, , z], relic: { title } }): Sight => ({ kind: 'relic', at: [x, z], title })),
    ],
  };
}

export const createMark = (kind: Sight['kind'] | 'you'): HTMLElement => element('span', { class: `mark ${kind}` });

/** `heading` is a yaw: 0 faces south. */
export function putMark({ style }: HTMLElement, [x, y]: Vec2, heading = Math.PI): void {
  style.transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) rotate(${(Math.PI - heading).toFixed(2)}rad)`;
}
