import type { StreetDefinition } from '../compose-street.ts';
import { KIT_PROPS, type PropKinds } from '../prop-kinds.ts';

// `TABLEAUX` fetches its streets later, and a file must be read at once: the bundler lists the same folders here.
const STREETS = Object.values(
  import.meta.glob<StreetDefinition>('../*/index.ts', { eager: true, import: 'STREET' }),
).sort((a, b) => (a.centre ?? 0) - (b.centre ?? 0));

/** Every prop by its `kind`: a street file may use those of any era. */
export const ALL_PROPS: PropKinds = Object.assign({}, KIT_PROPS, ...STREETS.map(({ props }) => props));
