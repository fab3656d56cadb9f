import type { Group } from 'three';
import * as v from 'valibot';
import { angle, coordinate, fields, measure, readOptions, seed } from '../../core/options.ts';
import { Random } from '../../core/random.ts';
import { MeshBuilder } from '../geometry/mesh-builder.ts';
import type { VisualMaterials } from '../materials/visual-materials.ts';

/** What every prop takes. A prop stands on its origin and faces +z. */
const placementEntries = {
  x: v.optional(coordinate, 0),
  y: v.optional(coordinate, 0),
  z: v.optional(coordinate, 0),
  yaw: v.optional(angle, 0),
  scale: v.optional(measure(0.1, 10), 1),
  /** Without one, the prop varies with its place. */
  seed: v.optional(seed),
};

type PropSchema<Entries extends v.ObjectEntries> = ReturnType<typeof fields<typeof placementEntries & Entries>>;

export interface PropFactory<Entries extends v.ObjectEntries> {
  (mats: VisualMaterials, options?: v.InferInput<PropSchema<Entries>>): Group;
  /** What a street file calls it. */
  readonly kind: string;
  /** Its options, with their defaults and their limits. */
  readonly schema: PropSchema<Entries>;
}

/** A length in metres, with its default and its limits. */
export const length = (fallback: number, min: number, max: number) => v.optional(measure(min, max), fallback);

/** Makes a `make*` factory from the prop's own options and the function that draws it. */
export function defineProp<Entries extends v.ObjectEntries>(
  name: string,
  entries: Entries,
  draw: (b: MeshBuilder, options: v.InferOutput<PropSchema<Entries>>) => void,
): PropFactory<Entries> {
  const schema = fields({ ...placementEntries, ...entries });
  // A factory that the package exports is named as its callers know it.
  const kind = name.replace(/^(?:make|add)(.)/, (_, initial: string) => initial.toLowerCase());
  const make = (mats: VisualMaterials, input?: unknown): Group => {
    const options = readOptions(name, schema, input ?? {});
    const { x, y, z, yaw, scale, seed } = options as v.InferOutput<PropSchema<Record<never, never>>>;
    const b = new MeshBuilder(mats, new Random(name).fork(seed ?? `${x},${z}`));
    draw(b, options);
    const group = b.build();
    group.name = name;
    group.position.set(x, y, z);
    group.rotation.y = yaw;
    group.scale.setScalar(scale);
    return group;
  };
  return Object.assign(make, { kind, schema });
}
