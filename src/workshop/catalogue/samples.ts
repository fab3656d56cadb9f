import { ALL_PROPS, MANIFESTS } from '../../tableaux/every-era.ts';
import { ERAS, type Era } from '../../tableaux/tableaux.ts';
import type { STYLE_NAMES } from '../../visual/facade/options.ts';
import { type Entry, entriesOf, LISTS, type List } from '../draft/entries.ts';
import { withOption } from '../draft/options.ts';

/** Something that the catalogue offers. */
export interface Sample {
  shelf: List;
  entry: Entry;
  /** The eras that it is at home in. */
  eras: ReadonlySet<Era>;
}

const EVERY_ERA = new Set(ERAS);
/** Lower than this, a prop only stood on another. */
const HUNG_ABOVE = 1.2;

const HOUSES: Record<(typeof STYLE_NAMES)[number], Entry> = {
  medieval: { width: 6, height: 9, stories: 3, roof: 'gable', roofRise: 4, wall: 'ochre', flowers: true },
  gothic: { width: 6.5, height: 10.5, stories: 3, roofRise: 4, dormer: true },
  renaissance: { width: 7, height: 11, stories: 3, rusticatedBase: true, archedWindows: true, cornice: true },
  classical: { width: 7, height: 10.5, stories: 3 },
  industrial: { width: 7, height: 10.5, stories: 3 },
  haussmann: { width: 7, height: 15, stories: 5, shop: true },
  nouveau: { width: 7, height: 15, stories: 5, shop: true },
  modern: { width: 7, height: 15, stories: 5, shop: true },
  refaced: { width: 7, height: 13, stories: 4, shop: true },
  garden: { width: 7, height: 13, stories: 4, shop: true },
};

/** A house of each style, then a prop of each kind, as the seven streets use it. */
export function listSamples(): Sample[] {
  const files = Object.values(MANIFESTS).map(({ file }) => file);
  const uses = LISTS.flatMap((list) =>
    files.flatMap((file) => entriesOf(file, list).map((entry) => ({ list, entry, era: file.era }))),
  );
  const houses = Object.entries(HOUSES).map(([style, house]) => ({
    shelf: 'buildings' as const,
    entry: { style, ...house } as Entry,
    eras: EVERY_ERA,
  }));
  const props = Object.keys(ALL_PROPS).map((kind): Sample => {
    const own = uses.filter(({ entry }) => entry.kind === kind);
    if (own.length === 0) return { shelf: 'props', entry: { kind }, eras: EVERY_ERA };
    const { list, entry } = own.find((use) => !use.entry.y && use.list === own[0].list) ?? own[0];
    const y = (entry.y ?? 0) > HUNG_ABOVE ? entry.y : undefined;
    return { shelf: list, entry: withOption(entry, 'y', y), eras: new Set(own.map(({ era }) => era)) };
  });
  return [...houses, ...props];
}
