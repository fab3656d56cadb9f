import { Group, type Mesh, type Object3D } from 'three';
import type { Random } from '../core/random.ts';
import type { Steps } from '../core/steps.ts';
import type { Layout } from '../layout/layout.ts';
import { groundSpan } from '../layout/straight.ts';
import { countTriangles } from '../visual/count-triangles.ts';
import { isMesh } from '../visual/geometry/anchors.ts';
import { makeGround } from '../visual/ground/ground.ts';
import type { VisualMaterials } from '../visual/materials/visual-materials.ts';
import type { Plaque } from '../visual/signs/plaque.ts';
import { checkTriangles, LIMITS } from './file/limits.ts';
import { type LineFinder, stepsWithin, within } from './file/street-error.ts';
import { partsOf } from './life/traffic.ts';
import { PieceMaker, type Repertoire } from './piece-maker.ts';
import type { Relic, StreetPlan } from './street-file.ts';

/** A street's file, once read, and the space that it describes. */
export interface SitePlan extends StreetPlan {
  layout: Layout;
  /** Whether plain ground runs on to the horizon. */
  farGround: boolean;
}

export interface Built {
  /** What one walks among. */
  near: Group;
  backdrop: Group;
  /** What travels, still on the origin; and for each entry of `traffic`, a holder for each of its props. */
  traffic: Group;
  holders: Group[][];
  /** By their path in the file. */
  entries: Map<string, Object3D>;
  plaques: { relic: Relic; plaque: Plaque; mesh: Mesh; house: Group }[];
}

export function withoutShadow<T extends Object3D>(root: T): T {
  root.traverse((object) => {
    if (isMesh(object)) object.castShadow = false;
  });
  return root;
}

/** Builds what travels, still on the origin. Returns, for each entry, a holder for each of its props. */
export function* raiseTraffic(
  traffic: StreetPlan['traffic'],
  maker: PieceMaker,
  add: (path: string, make: () => Group) => void,
): Steps<Group[][]> {
  const holders = traffic.map((vehicle) => partsOf(vehicle).map(() => new Group()));
  for (const [i, vehicle] of traffic.entries()) {
    for (const [k, entry] of partsOf(vehicle).entries()) {
      const holder = holders[i][k];
      holder.userData.keep = true;
      add(k ? `traffic.${i}.tows.${k - 1}` : `traffic.${i}.prop`, () =>
        new Group().add(holder.add(maker.traveller(entry))),
      );
      yield;
    }
  }
  return holders;
}

/** Builds every house and prop of a street, about its centre, still unmerged. */
export function* layOut(
  plan: SitePlan,
  mats: VisualMaterials,
  repertoire: Repertoire,
  random: Random,
  lineOf?: LineFinder,
): Steps<Built> {
  const built: Built = {
    near: new Group(),
    backdrop: new Group(),
    traffic: new Group(),
    holders: [],
    entries: new Map(),
    plaques: [],
  };
  const maker = new PieceMaker(plan, mats, repertoire, random);
  let triangles = 0;
  mats.atlas.collect();

  /** Counts as it goes, so that too heavy a street is refused before it has taken the memory. */
  const add = (parent: Group, path: string, make: () => Group): void =>
    within(path, lineOf, () => {
      const piece = make();
      parent.add(piece);
      built.entries.set(path, piece);
      triangles += countTriangles(piece);
      checkTriangles(triangles);
    });

  yield;
  add(built.near, 'ground', () =>
    withoutShadow(makeGround(mats, plan.ground, groundSpan(plan.length), random.fork('ground'), plan.farGround)),
  );
  yield;
  for (const [i, entry] of plan.buildings.entries()) {
    const { house, hung } = yield* stepsWithin(`buildings.${i}`, lineOf, maker.houseInSteps(entry));
    add(built.near, `buildings.${i}`, () => {
      if (hung && built.plaques.push({ ...hung, house }) > LIMITS.relics)
        throw new RangeError(`a street has at most ${LIMITS.relics} houses with a "relic".`);
      return house;
    });
    yield;
  }
  const { landmarks, props, gates, backdrop } = plan;
  for (const [list, entries] of Object.entries({ landmarks, props, gates: gates.map(({ prop }) => prop), backdrop })) {
    for (const [i, entry] of entries.entries()) {
      if (list === 'backdrop') add(built.backdrop, `${list}.${i}`, () => withoutShadow(maker.prop(entry)));
      else add(built.near, `${list}.${i}`, () => maker.prop(entry));
      yield;
    }
  }
  built.holders = yield* raiseTraffic(plan.traffic, maker, (path, make) => add(built.traffic, path, make));
  mats.atlas.pack([built.near, built.backdrop, built.traffic]);
  return built;
}
