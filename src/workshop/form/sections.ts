import type { Messages } from '../words/english.ts';

type Sections = Partial<Record<keyof Messages['sections'], string[]>>;

const HOUSE: Sections = {
  place: ['side', 'z', 'x', 'y', 'yaw', 'width', 'depth', 'height', 'stories'],
  walls: [
    'style',
    'wall',
    'facing',
    'front',
    'trimColor',
    'base',
    'baseColor',
    'timber',
    'timberColor',
    'bracing',
    'jetty',
  ],
  shop: ['name', 'trade', 'shop', 'awning', 'neonColor'],
  windows: [
    'panes',
    'shutterColor',
    'pilasterBays',
    'archedWindows',
    'pediments',
    'balcony',
    'oriel',
    'loggia',
    'flank',
  ],
  door: ['doorSide', 'doorWidth', 'doorHeight', 'doorSteps', 'panelledDoor', 'doorPediment'],
  roof: [
    'roof',
    'roofRise',
    'roofColor',
    'roofMat',
    'dormer',
    'balustrade',
    'chimney',
    'secondChimney',
    'tallChimneys',
  ],
  ornaments: [
    'lantern',
    'banner',
    'ivy',
    'flowers',
    'flowerColor',
    'quoins',
    'rusticatedBase',
    'cornice',
    'medallions',
  ],
  relic: ['relic'],
  lot: ['passage', 'outline', 'fronts', 'courts'],
};
const PROP: Sections = { place: ['x', 'z', 'y', 'yaw', 'scale'] };

/** Sorts options under headings. Those that no heading lists come last, so that none is lost. */
export function sortIntoSections(keys: string[], subject: 'house' | 'prop'): [keyof Sections, string[]][] {
  const sections = subject === 'house' ? HOUSE : PROP;
  const listed = new Set(Object.values(sections).flat());
  const rest = keys.filter((key) => !listed.has(key)).sort((a, b) => Number(a === 'seed') - Number(b === 'seed'));
  return Object.entries({ ...sections, options: rest }).map(([name, wanted]) => [
    name as keyof Sections,
    wanted.filter((key) => keys.includes(key)),
  ]);
}
