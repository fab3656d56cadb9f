import { Group } from 'three';
import type { Bounds, Collider } from '../core/colliders.ts';
import { damp, smoothstep } from '../core/math.ts';
import type { Position } from '../core/push-out.ts';
import type { Random } from '../core/random.ts';
import type { Steps } from '../core/steps.ts';
import { ACTIVITIES } from '../visual/figures/activities.ts';
import { type Body, drawBody } from '../visual/figures/body.ts';
import { Gait } from '../visual/figures/gait.ts';
import { BODY } from '../visual/figures/limbs.ts';
import { outfitOf } from '../visual/figures/wardrobe.ts';
import { MeshBuilder } from '../visual/geometry/mesh-builder.ts';
import type { VisualMaterials } from '../visual/materials/visual-materials.ts';
import { Crowd } from './crowd.ts';
import type { PersonPlan } from './street-file.ts';

export interface People {
  /** In the street's coordinates. Its parts are the kit's, so they join the street's one moving mesh. */
  group: Group;
  crowd: Crowd;
  update(dt: number, visitor?: Position): void;
}

interface Ground {
  /** Where the street's centre lies along z. */
  centre: number;
  colliders: readonly Collider[];
  bounds: Bounds;
  heightAt(x: number, z: number): number;
}

/** Dresses a street's passers-by, and has their bodies follow the crowd. */
export function* createPeople(
  plans: readonly PersonPlan[],
  mats: VisualMaterials,
  { centre, colliders, bounds, heightAt }: Ground,
  random: Random,
): Steps<People> {
  const errands = plans.map(({ route, yaw, pace }) => ({
    route: route.map(([x, z]) => [x, z + centre] as const),
    yaw,
    pace,
  }));
  const crowd = new Crowd(errands, colliders, bounds);
  const group = new Group();
  const figures: { figure: Group; body: Body; gait: Gait; time: number; settled: number }[] = [];
  for (const [i, plan] of plans.entries()) {
    const b = new MeshBuilder(mats, random.fork(`${plan.route[0]}`));
    const body = drawBody(b, { ...outfitOf(plan), skates: plan.activity === 'skate' });
    const figure = b.build();
    const time = b.random.range(0, 60);
    figure.scale.setScalar(plan.height / BODY.height);
    figure.position.y = heightAt(crowd.people[i].x, crowd.people[i].z);
    group.add(figure);
    figures.push({ figure, body, gait: new Gait(body, time), time, settled: 1 });
    yield;
  }

  function update(dt: number, visitor?: Position): void {
    crowd.advance(dt, visitor);
    for (let i = 0; i < figures.length; i++) {
      const { x, z, heading, speed } = crowd.people[i];
      const each = figures[i];
      const { figure } = each;
      figure.position.set(x, damp(figure.position.y, heightAt(x, z), 14, dt), z);
      figure.rotation.y = heading;
      each.time += dt;
      each.settled = damp(each.settled, smoothstep(0.3, 0.1, speed), 6, dt);
      each.gait.advance(dt, speed / figure.scale.y);
      ACTIVITIES[plans[i].activity](each.body, each.time, each.settled);
    }
  }
  update(0);
  return { group, crowd, update };
}
