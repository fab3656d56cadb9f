import { Matrix4, type Mesh, type Vector3 } from 'three';
import { readOptions } from '../../core/options.ts';
import { Random } from '../../core/random.ts';
import type { Steps } from '../../core/steps.ts';
import { frontageOf, frontOf } from '../../layout/straight.ts';
import type { Assembly } from '../geometry/anchors.ts';
import { MeshBuilder } from '../geometry/mesh-builder.ts';
import type { VisualMaterials } from '../materials/visual-materials.ts';
import { fittingsOf, hangFittings, raiseChimneys, raiseFace } from './dress.ts';
import { drawDoor } from './elements/entrance.ts';
import { BUILDING_DEFAULTS, type BuildingOptions, buildingSchema, type House } from './options.ts';
import type { Plan } from './plan.ts';
import { planHouse } from './plan-house.ts';
import type { FacadeStyle } from './style.ts';

/** The styles at hand. Each of the seven streets brings only its own, so that the first does not load the last's. */
export type Styles = Partial<Record<House['style'], FacadeStyle>>;

function styleNamed(name: House['style'], styles: Styles): FacadeStyle {
  const style = styles[name];
  if (!style) throw new RangeError(`the style "${name}" is missing from this street's "styles".`);
  return style;
}

/** What `buildBuilding` returns. */
export interface Building {
  /** Placed and turned for its side. In its own frame the front is the plane z = 0, and the body lies behind. */
  group: Assembly;
  doorMesh: Mesh;
  /** The plaque of the `sign` option. */
  signMesh: Mesh | null;
  /** The chimney tops, in the frame of the street. */
  smokePositions: Vector3[];
  frontX: number;
}

/** Defaults, then the style and its seeded variation, then what the caller said. */
export function settle(options: BuildingOptions, styles: Styles): House {
  const given = Object.entries(readOptions('buildBuilding', buildingSchema, options)).filter(
    ([, value]) => value !== undefined,
  );
  const explicit: Partial<House> = {
    ...(options.renaissance && { style: 'renaissance' }),
    // Only a trade has a sign to carry a name.
    ...(options.name && { trade: 'merchant' }),
    ...Object.fromEntries(given),
  };
  const { side, z, style } = { ...BUILDING_DEFAULTS, ...explicit };
  const seed = explicit.seed ?? `${side} ${z}`;
  const varied = styleNamed(style, styles).vary(new Random(seed).fork('style'), explicit);
  return {
    ...BUILDING_DEFAULTS,
    x: frontOf({ side }),
    seed,
    ...varied,
    ...explicit,
  };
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

/** However a house has settled, its walls stay outside a box this much smaller. */
const CORE_MARGIN = 0.25;

/** Declares what the house is sure to hide behind it. */
function declareMass(b: MeshBuilder, { house: { width, depth, height }, storeys }: Plan): void {
  const front = Math.min(...storeys.map(({ overhang }) => overhang));
  const [halfX, halfZ] = [width / 2 - CORE_MARGIN, (depth + front) / 2 - CORE_MARGIN];
  if (halfZ > 0)
    b.declare({ masses: [{ kind: 'box', x: 0, z: (front - depth) / 2, halfX, halfZ, height: height - CORE_MARGIN }] });
}

/** A house in any of these styles, a wall at a time. */
export function* raiseBuilding(
  mats: VisualMaterials,
  options: BuildingOptions,
  styles: Styles,
): Steps<Omit<Building, 'smokePositions'>> {
  const house = settle(options, styles);
  const style = styleNamed(house.style, styles);
  const random = new Random(house.seed);
  const plan = planHouse(house, style, random.fork('plan'));
  const fittings = fittingsOf(style);
  const drawLeaves = house.panelledDoor ? drawDoor : fittings.door;
  const b = new MeshBuilder(mats, random);

  const settled = style.plumb ? {} : settling(house, random.fork('settling'));
  for (const face of plan.faces) {
    b.at(settled, () =>
      b.at(face.frame, () => raiseFace(b.reseed(`${face.name} ${face.storey.index}`), plan, style, face)),
    );
    yield;
  }
  b.at(settled, () => {
    const roofHeightAt = style.roof(b.reseed('roof'), plan, style);
    raiseChimneys(b.reseed('chimneys'), plan, roofHeightAt);
  });
  yield;
  const { doorMesh, signMesh } = b.at(settled, () => ({
    doorMesh: b.at({ x: plan.door.x, y: plan.door.y }, () => drawLeaves(b.reseed('door'), plan.door, house)),
    signMesh: hangFittings(b.reseed('fittings'), plan, fittings),
  }));

  declareMass(b, plan);
  if (doorMesh.parent) doorMesh.parent.name = 'door';
  const group = b.build();
  group.name = house.name || 'house';
  group.position.set(house.x, 0, house.z);
  group.rotation.y = frontageOf(house).yaw;
  return { group, doorMesh, signMesh, frontX: house.x };
}
