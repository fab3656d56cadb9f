import { Group, type Object3D } from 'three';
import type { Steps } from '../../core/steps.ts';
import type { Consignment, Store } from '../../visual/detail/store/store.ts';
import { adoptMarks, type Mark } from '../../visual/folk/role.ts';
import { collectAnchors } from '../../visual/geometry/anchors.ts';
import { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { layPlain } from '../../visual/ground/town/yards.ts';
import { CarriedParticles } from '../../visual/light/carried-particles.ts';
import { createParticles } from '../../visual/light/particles.ts';
import { within } from '../file/street-error.ts';
import { raiseTraffic, withoutShadow } from '../lay-out.ts';
import { Convoy } from '../life/traffic.ts';
import type { PieceMaker } from '../piece-maker.ts';
import type { Town } from './raise-tile.ts';

/** What a town has wherever the visitor is: its horizon, its weather, and what travels. */
export interface Fixtures {
  goods: Consignment;
  convoys: Convoy[];
  carried: CarriedParticles;
  marks: Mark[];
}

export function* raiseFixtures(town: Town, maker: PieceMaker, store: Store, backdrop: boolean): Steps<Fixtures> {
  const { plan, layout, mats, random, lineOf } = town;
  const [root, horizon, pieces] = [new Group(), new Group(), new Map<string, Object3D>()];
  const adder =
    (parent: Group) =>
    (path: string, make: () => Group): void => {
      const piece = within(path, lineOf, make);
      parent.add(piece);
      pieces.set(path, piece);
    };
  mats.atlas.lend();
  const b = new MeshBuilder(mats, random.fork('plain'));
  if (backdrop) layPlain(b, plan.ground, layout.terrain);
  adder(horizon)('ground', () => b.build());
  for (const [i, entry] of (backdrop ? plan.backdrop : []).entries()) {
    adder(horizon)(`backdrop.${i}`, () => withoutShadow(maker.prop(entry)));
    yield;
  }
  const holders = yield* raiseTraffic(plan.traffic, maker, adder(root));
  const carried = new CarriedParticles(holders.flat(), mats);
  const convoys = plan.traffic.map((entry, i) => new Convoy(entry, holders[i], 0, layout.groundAt, true));
  const particles = createParticles(collectAnchors(horizon).emitters, mats);
  root.add(horizon);
  if (carried.mesh.visible) root.add(carried.mesh);
  carried.follow();
  const marks = adoptMarks(root);
  return { goods: yield* store.receive({ root, pieces, masses: [], particles }), convoys, carried, marks };
}
