import type { Group } from 'three';
import type * as v from 'valibot';
import type { VisualMaterials } from '../visual/materials/visual-materials.ts';
import * as kitProps from './kit-props.ts';

interface PropFactory {
  (mats: VisualMaterials, options: never): Group;
  kind: string;
  schema: v.GenericSchema & { entries: v.ObjectEntries };
}

export type PropKinds = Record<string, PropFactory>;

const isFactory = (value: unknown): value is PropFactory => typeof value === 'function' && 'kind' in value;

/** The props among what some modules export, by `kind`. Throws if two have one name, since one could never be had. */
export function propsOf(...modules: object[]): PropKinds {
  const kinds: PropKinds = {};
  for (const factory of new Set(modules.flatMap(Object.values).filter(isFactory))) {
    if (Object.hasOwn(kinds, factory.kind)) throw new Error(`Two props are named "${factory.kind}".`);
    kinds[factory.kind] = factory;
  }
  return kinds;
}

export const KIT_PROPS = propsOf(kitProps);
