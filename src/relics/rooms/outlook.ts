import { Group } from 'three';
import { QUARTER_TURN } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { Steps } from '../../core/steps.ts';
import { buildBuilding } from '../../visual/facade/build-building.ts';
import { plate } from '../../visual/geometry/faces.ts';
import { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { rectangle } from '../../visual/geometry/outlines.ts';
import type { VisualMaterials } from '../../visual/materials/visual-materials.ts';
import type { RoomStyle } from './plan.ts';

/** The houses across the street curve round, so that a window shows some from any angle. */
const OPPOSITE = { headings: [-0.96, -0.48, 0, 0.48, 0.96], distance: 17, width: 8.3 };

/** What the windows look out on. It casts no shadow, or the sun would never reach them. */
export function* buildOutlook(mats: VisualMaterials, { opposite }: RoomStyle, random: Random): Steps<Group> {
  const { headings, distance, width } = OPPOSITE;
  const b = new MeshBuilder(mats, random);
  b.at({ x: distance, y: -0.1, pitch: -QUARTER_TURN }, () =>
    plate(b.paint('flagstones'), rectangle(2 * distance, 4 * distance)),
  );
  const outlook = new Group().add(b.build());
  for (const [i, heading] of headings.entries()) {
    const seed = random.fork(i).path;
    const { group } = buildBuilding(mats, { side: 'east', x: distance, width, depth: 6, seed, ...opposite });
    outlook.add(new Group().rotateY(heading).add(group));
    yield;
  }
  outlook.traverse((object) => Object.assign(object, { castShadow: false }));
  return outlook;
}
