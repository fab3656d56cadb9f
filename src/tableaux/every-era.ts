import { KIT_PROPS, propsOf } from '../street/prop-kinds.ts';
import * as townProps from '../street/town-props.ts';
import type { Manifest } from './manifest.ts';
import { byEra } from './tableaux.ts';

/** Every era at once: a street file may borrow from any, and is read without waiting. The walk uses `loadEra`. */
export const MANIFESTS = byEra(import.meta.glob<Manifest>('./*/index.ts', { eager: true, import: 'ERA' }));

/** Every prop by its `kind`. */
export const ALL_PROPS = propsOf(KIT_PROPS, townProps, ...Object.values(MANIFESTS).map(({ props }) => props));
