import type { Gate } from '../street/street.ts';

/**
 * The ages, in the order of the walk. `era` names a folder beside this file; the rest is what must be known of its
 * street before that is fetched. The gates, the timeline, street files, the workshop and the tests all read this list.
 */
export const TABLEAUX = [
  { era: 'medieval', year: 1350, name: 'Rue des Lanternes' },
  { era: 'renaissance', year: 1520, name: 'Rue des Perspectives' },
  { era: 'grandSiecle', year: 1680, name: 'Rue du Roi-Soleil' },
  { era: 'industrial', year: 1860, name: 'Rue des Forges' },
  { era: 'belleEpoque', year: 1900, name: 'Boulevard des Lumières' },
  { era: 'neon', year: 1984, name: 'Rue des Néons' },
  { era: 'future', year: 2126, name: 'Rue des Jardins' },
] as const;

export type Era = (typeof TABLEAUX)[number]['era'];
export const ERAS: readonly Era[] = TABLEAUX.map(({ era }) => era);

/** A table with a row for each era, from the modules that a glob of their folders has found. */
export function byEra<Row>(found: Record<string, Row>): Record<Era, Row> {
  const rowOf = (era: Era): Row => {
    const path = Object.keys(found).find((each) => each.split('/').at(-2) === era);
    if (!path) throw new Error(`The era "${era}" is listed, but its folder is missing or incomplete.`);
    return found[path];
  };
  return Object.fromEntries(ERAS.map((era) => [era, rowOf(era)])) as Record<Era, Row>;
}

/** The number of the street on the other side of a gate. The last leads round to the first. */
export const beyond = (tableau: number, leads: Gate['leads']): number =>
  ((tableau - 1 + (leads === 'forward' ? 1 : -1) + TABLEAUX.length) % TABLEAUX.length) + 1;
