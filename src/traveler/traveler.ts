import { Group, type Object3D, Quaternion, Vector3 } from 'three';
import { clamp, damp, type Vec3, wrapAngle } from '../core/math.ts';
import { usableOr, usableStep } from '../core/usable.ts';
import type { Shading } from '../visual/materials/shading.ts';
import { addCoarseLevel } from './coarse-level.ts';
import type { Figure } from './figure.ts';
import { ivoUrl } from './ivo-url.ts';
import { createJointedFigure } from './jointed-figure.ts';
import { createModelFigure } from './model-figure.ts';
import { ModelError, type ModelProblem, readModel } from './model-file.ts';

/** The options of `createTraveler`. */
export interface TravelerOptions {
  /** The URL of any glTF humanoid. Default: Ivo. */
  traveler?: string;
  onProblem?(problem: ModelProblem): void;
}

/** What `createTraveler` returns. */
export interface Traveler {
  /** Place and turn this. `userData.ready` is true once `loaded` has resolved. */
  group: Group;
  /** `speedFactor` is the speed after collision, with 1 for a walk. */
  update(dt: number, speedFactor: number): void;
  /** Never rejects: if the model cannot be shown, the built-in figure stays. */
  loaded: Promise<void>;
  /** A point that he turns his head to, while it is in front of him. */
  interest: Vec3 | undefined;
  /** True draws Ivo's coarse level, as shadows and reflections always do. Another character has none. Default: false. */
  coarse: boolean;
  /** How many triangles that spares. */
  readonly spared: number;
  /** Puts him in a street's baked light and haze. Call it before each frame. */
  standIn(shading: Shading): void;
  ankles(): Object3D[];
  dispose(): void;
}

const LEAN = { perTurn: 0.022, most: 0.2, rate: 8 };
const GLANCE = { field: 1.9, most: 0.95, rate: 4 };
const UP = new Vector3(0, 1, 0);

/** The figure that the visitor walks as. It shows the built-in one until its model has loaded. */
export function createTraveler({ traveler: asked, onProblem }: TravelerOptions = {}): Traveler {
  const leaning = new Group();
  const group = new Group().add(leaning);
  const [scratch, turn, straight] = [new Vector3(), new Quaternion(), new Quaternion()];
  let figure: Figure | undefined;
  let [heading, glance, spared] = [0, 0, 0];
  let disposed = false;

  function become(next: Figure): void {
    figure?.dispose();
    figure = next;
    leaning.add(next.group);
    if (next.head) straight.copy(next.head.quaternion);
    if (disposed) next.dispose();
  }

  async function load(): Promise<void> {
    const url = asked ?? 'ivo.glb';
    try {
      const file = await readModel(asked ?? (await ivoUrl()));
      const model = createModelFigure(file);
      spared = await addCoarseLevel(file, model.meshes, () => traveler.coarse);
      become(model);
      if (!model.animated) onProblem?.({ kind: 'noClips', url, detail: '' });
    } catch (error) {
      onProblem?.({
        kind: error instanceof ModelError ? error.kind : 'damaged',
        url,
        detail: (error as Error).message,
      });
    }
    group.userData.ready = true;
  }

  function turnHead(head: Object3D, dt: number): void {
    const { interest } = traveler;
    const aside = interest
      ? wrapAngle(Math.atan2(interest[0] - group.position.x, interest[2] - group.position.z) - heading)
      : 0;
    glance = damp(
      glance,
      Math.abs(aside) < GLANCE.field ? clamp(aside, -GLANCE.most, GLANCE.most) : 0,
      GLANCE.rate,
      dt,
    );
    straight.copy(head.quaternion);
    head.rotateOnAxis(scratch.copy(UP).applyQuaternion(head.getWorldQuaternion(turn).invert()), glance);
  }

  become(createJointedFigure());
  group.userData.ready = false;
  const traveler: Traveler = {
    group,
    loaded: load(),
    interest: undefined,
    coarse: false,
    get spared() {
      return spared;
    },
    update(seconds, factor) {
      if (!figure) return;
      const dt = usableStep('traveler.update: dt', seconds);
      const speedFactor = Math.max(usableOr('traveler.update: speedFactor', factor, 0), 0);
      const facing = usableOr('traveler.group.rotation.y', group.rotation.y, heading);
      // The mixer skips a bone whose value has not changed, so the last glance is undone first.
      figure.head?.quaternion.copy(straight);
      figure.update(dt, speedFactor);
      const turning = dt > 0 ? wrapAngle(facing - heading) / dt : 0;
      heading = facing;
      leaning.rotation.z = damp(
        leaning.rotation.z,
        clamp(-turning * speedFactor * LEAN.perTurn, -LEAN.most, LEAN.most),
        LEAN.rate,
        dt,
      );
      if (figure.head) turnHead(figure.head, dt);
    },
    standIn: (shading) => figure?.shading.follow(shading),
    ankles: () => figure?.ankles ?? [],
    dispose() {
      disposed = true;
      group.removeFromParent();
      figure?.dispose();
    },
  };
  return traveler;
}
