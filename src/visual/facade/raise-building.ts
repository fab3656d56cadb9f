import { Matrix4, Mesh, type Vector3 } from 'three';
import type { Random } from '../../core/random.ts';
import type { Steps } from '../../core/steps.ts';
import type { Assembly } from '../geometry/anchors.ts';
import { MeshBuilder } from '../geometry/mesh-builder.ts';
import type { VisualMaterials } from '../materials/visual-materials.ts';
import { fittingsOf, hangFittings, raiseFace } from './dress.ts';
import { drawDoor } from './elements/entrance.ts';
import { drawTurret } from './elements/turret.ts';
import { raiseTurret } from './footprint/corner-turret.ts';
import type { Footprint } from './footprint/footprint.ts';
import { dressPassage, linePassage } from './footprint/passage.ts';
import { declareMass, declareWalls } from './footprint/solids.ts';
import { footOf, underpin } from './footprint/underpinning.ts';
import type { BuildingOptions, House } from './options.ts';
import type { Plan } from './plan.ts';
import { drawChimney, raiseChimneys } from './roofs/chimney.ts';
import { fitRoof } from './roofs/fitted.ts';
import { design, type Styles } from './settle.ts';
import type { FacadeStyle } from './style.ts';

export type { Styles };

/** What `buildBuilding` returns. */
export interface Building {
  /** Placed and turned. In its own frame the door's front is the plane z = 0, and the body lies behind. */
  group: Assembly;
  /** Empty in a passage, which has no door. */
  doorMesh: Mesh;
  /** The plaque of the `sign` option. */
  signMesh: Mesh | null;
  /** The chimney tops, in the frame of the street. */
  smokePositions: Vector3[];
  frontX: number;
}

/** A timber frame settles with age. A shear keeps every joint closed, as a bend would not. */
function settling(house: House, random: Random): Matrix4 {
  const age = house.timber ? 1 : 0.2;
  return new Matrix4().makeShear(
    random.jitter(0.009) * age,
    0,
    random.jitter(0.005) * age,
    random.range(0, 0.008) * age,
    0,
    0,
  );
}

/** What a house on a footprint has below its walls, and what keeps a visitor out of it. */
function ground(b: MeshBuilder, plan: Plan, style: FacadeStyle, footprint: Footprint): void {
  const foot = footOf(plan, footprint);
  underpin(b, plan, foot);
  declareWalls(b, plan, footprint);
  if (!plan.house.passage) return;
  linePassage(b, plan, style, footprint, foot);
  dressPassage(b, plan, style, fittingsOf(style), footprint);
}

/** A house in any of these styles, a wall at a time. */
export function* raiseBuilding(
  mats: VisualMaterials,
  options: BuildingOptions,
  styles: Styles,
): Steps<Omit<Building, 'smokePositions'>> {
  const { plan, style, random, pose } = design(options, styles);
  const { house } = plan;
  const { footprint } = house;
  const fittings = fittingsOf(style);
  const drawLeaves = house.panelledDoor ? drawDoor : fittings.door;
  const b = new MeshBuilder(mats, random);

  // A house on a footprint shares its walls with its neighbours, and cannot lean away from them.
  const settled = style.plumb || footprint ? {} : settling(house, random.fork('settling'));
  for (const face of plan.faces) {
    b.at(settled, () => b.at(face.frame, () => raiseFace(b.reseed(face.id), style, face)));
    yield;
  }
  b.at(settled, () => {
    const roofHeightAt = (footprint ? fitRoof : style.roof)(b.reseed('roof'), plan, style);
    raiseChimneys(b.reseed('chimneys'), plan, roofHeightAt, drawChimney);
    raiseTurret(b.reseed('turret'), plan, style, drawTurret);
  });
  yield;
  if (footprint) ground(b.reseed('ground'), plan, style, footprint);
  const { doorMesh, signMesh } = house.passage
    ? { doorMesh: new Mesh(), signMesh: null }
    : b.at(settled, () => ({
        doorMesh: b.at({ x: plan.door.x, y: plan.door.y }, () => drawLeaves(b.reseed('door'), plan.door, house)),
        signMesh: hangFittings(b.reseed('fittings'), plan, fittings),
      }));

  declareMass(b, plan);
  if (doorMesh.parent) doorMesh.parent.name = 'door';
  const group = b.build();
  group.name = house.name || 'house';
  group.position.set(pose.x, pose.y, pose.z);
  group.rotation.y = pose.yaw;
  return { group, doorMesh, signMesh, frontX: house.x };
}
