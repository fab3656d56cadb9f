import { Group } from 'three';
import { BUDGETS } from '../../core/budgets.ts';
import { composeStreet, type StreetDefinition, themeOf } from '../compose-street.ts';
import { LIMITS, USUAL_LENGTH } from '../file/limits.ts';
import { loadStreet } from '../file/load-street.ts';
import type { StreetSource } from '../file/read-street.ts';
import { describeMistake, type Mistake, printable } from '../file/street-error.ts';
import type { Street } from '../street.ts';
import type { Fault } from './faults.ts';
import { remarksOn } from './remarks.ts';
import { findingsInStreet } from './street-faults.ts';
import { findingsInTown } from './town-faults.ts';
import { findWorstFrame } from './worst-frame.ts';

interface StreetCount {
  /** A list of the file, or a field of `__ls7hStats`. */
  name: string;
  value: number;
  /** The greatest value allowed. */
  budget: number;
}

/** What `checkStreet` finds. */
export interface StreetReport {
  title: string;
  counts: StreetCount[];
  /** Empty for a sound street. */
  faults: Mistake[];
  /** Options that do nothing, ways that are narrow, and views that lose detail. A street that has some may still be sound. */
  remarks: Mistake[];
}

const isDefinition = (given: unknown): given is StreetDefinition =>
  typeof given === 'object' && given !== null && 'file' in given && 'styles' in given;

/**
 * Counts a street against its budgets, and looks for what is out of place or out of reach. It takes a street file, or
 * what `loadStreet` makes of one. It needs no browser, and builds the street unless it is given one.
 *
 * @example console.log(formatReport(checkStreet({ era: 'neon', seed: 3 })))
 */
export function checkStreet(source: StreetDefinition | StreetSource, built?: Street): StreetReport {
  const definition = isDefinition(source) ? source : loadStreet(source);
  const { file, lineOf } = definition;
  const { buildings = [], props = [], people = [], plan, seed = 0 } = file;
  const street = built ?? composeStreet(new Group(), themeOf(file), definition);
  const lists = Object.entries({ ...(plan && { lots: plan.lots ?? [] }), buildings, props, people }) as [
    'lots' | 'buildings' | 'props' | 'people',
    unknown[],
  ][];
  const worst = findWorstFrame(street);
  const frame = Object.entries(worst.counts) as [keyof typeof BUDGETS, number][];
  const counts = [
    ...lists.map(([name, list]) => ({ name, value: list.length, budget: LIMITS[name] })),
    ...frame.map(([name, value]) => ({ name, value, budget: BUDGETS[name] })),
  ];
  const { faults, remarks } = plan ? findingsInTown(file, lineOf) : findingsInStreet(file, street);
  const { minX, maxX, minZ, maxZ } = street.bounds;
  const length = file.length ?? (plan ? Math.round(Math.max(maxX - minX, maxZ - minZ)) : USUAL_LENGTH);
  if (!built) street.dispose();
  const withLine = (fault: Fault): Mistake => ({ ...fault, line: lineOf?.(fault.path) });
  return {
    title: `${file.name}, ${file.year} (${file.era}, seed ${seed}, ${length} m)`,
    counts,
    faults: [
      ...faults
        .map(withLine)
        .map((fault) =>
          lineOf && !fault.line
            ? { ...fault, message: `${fault.message} It was generated, around what the file gives.` }
            : fault,
        ),
      ...counts
        .filter(({ value, budget }) => value > budget)
        .map(({ name, value, budget }) => ({ path: '', message: `${name} is over budget by ${value - budget}.` })),
    ],
    remarks: [...worst.remarks, ...remarks, ...remarksOn(file, street.theme)].map(withLine),
  };
}

const listed = (mistakes: readonly Mistake[], noun: string): string[] => [
  `${mistakes.length} ${noun}${mistakes.length > 1 ? 's' : ''}:`,
  ...mistakes.map((mistake) => `  ${describeMistake(mistake)}`),
];

/** A report as plain text. */
export function formatReport({ title, counts, faults, remarks = [] }: StreetReport): string {
  const row = ({ name, value, budget }: StreetCount): string =>
    `${value > budget ? '!' : ' '} ${name.padEnd(20)}${`${value}`.padStart(8)} / ${budget}`;
  return [
    printable(title),
    '',
    ...counts.map(row),
    '',
    ...(faults.length > 0 ? listed(faults, 'fault') : ['No fault.']),
    ...(remarks.length > 0 ? ['', ...listed(remarks, 'remark')] : []),
  ].join('\n');
}
