import { Group, type Mesh, type Object3D } from 'three';
import type { Random } from '../core/random.ts';
import type { Steps } from '../core/steps.ts';
import { buildBuilding } from '../visual/facade/build-building.ts';
import { isMesh } from '../visual/geometry/anchors.ts';
import { makeGround } from '../visual/ground/ground.ts';
import { groundHeight, PAVEMENT_HEIGHT } from '../visual/ground/ground-plan.ts';
import type { VisualMaterials } from '../visual/materials/visual-materials.ts';
import { makePlaque, type Plaque } from '../visual/signs/plaque.ts';
import type { PropKinds } from './prop-kinds.ts';
import type { PropPlan, Relic, StreetPlan } from './street-file.ts';

export interface Layout {
  /** What one walks among. */
  near: Group;
  backdrop: Group;
  plaques: { relic: Relic; plaque: Plaque; mesh: Mesh; house: Group }[];
}

/** The street's own ground runs on under the gates. */
const GROUND_MARGIN = 3;

function withoutShadow<T extends Object3D>(root: T): T {
  root.traverse((object) => {
    if (isMesh(object)) object.castShadow = false;
  });
  return root;
}

/** Says which entry of the street an error is about. */
function within<Result>(path: string, build: () => Result): Result {
  try {
    return build();
  } catch (error) {
    throw error instanceof RangeError ? new RangeError(`${path}: ${error.message}`, { cause: error }) : error;
  }
}

/** Builds every house and prop of a street, about its centre, still unmerged. */
export function* layOut(plan: StreetPlan, mats: VisualMaterials, kinds: PropKinds, random: Random): Steps<Layout> {
  const layout: Layout = { near: new Group(), backdrop: new Group(), plaques: [] };

  const makeProp = ({ kind, ...options }: PropPlan, path: string): Group =>
    within(path, () => {
      if (!Object.hasOwn(kinds, kind))
        throw new RangeError(`unknown kind "${kind}"; expected one of ${Object.keys(kinds).join(', ')}.`);
      // Seeded by place, not by rank: adding a barrel reshuffles nothing.
      const seed = random.fork(`${kind} ${options.x} ${options.z}`).path;
      return kinds[kind](mats, { seed, ...options, y: options.y + groundHeight(plan.ground, options.x) } as never);
    });

  layout.near.add(withoutShadow(makeGround(mats, plan.ground, plan.length + 2 * GROUND_MARGIN, random.fork('ground'))));
  for (const [i, { relic, ...options }] of plan.buildings.entries()) {
    const plaque =
      relic && makePlaque({ title: relic.title, emblem: relic.emblem, scores: relic.scores, year: plan.year });
    const seed = random.fork(`house ${options.side} ${options.z}`).path;
    const { group, signMesh } = within(`buildings.${i}`, () => buildBuilding(mats, { seed, ...options, sign: plaque }));
    group.position.y = PAVEMENT_HEIGHT;
    layout.near.add(group);
    if (relic && plaque && signMesh) layout.plaques.push({ relic, plaque, mesh: signMesh, house: group });
    yield;
  }
  for (const [list, props] of Object.entries({
    props: plan.props,
    gates: plan.gates.map(({ prop }) => prop),
    backdrop: plan.backdrop,
  })) {
    for (const [i, prop] of props.entries()) {
      const group = makeProp(prop, `${list}.${i}`);
      if (list === 'backdrop') layout.backdrop.add(withoutShadow(group));
      else layout.near.add(group);
      yield;
    }
  }
  return layout;
}
