import { Random } from '../../core/random.ts';
import { type BuildingOptions, type House, STYLE_OPTIONS } from './options.ts';
import { type Face, flowerStorey } from './plan.ts';
import { archOf, planHouse } from './plan-house.ts';
import { settle } from './settle.ts';
import type { StyleOption } from './style-option.ts';
import { ALL_STYLES } from './styles/all-styles.ts';

/** A settled house, and what the rules below ask about it. */
function factsOf(given: BuildingOptions, hasPlaque: boolean) {
  const house = settle(given, ALL_STYLES);
  const is = (...styles: House['style'][]): boolean => styles.includes(house.style);
  const { faces } = planHouse(
    { ...house, archedWindows: false },
    ALL_STYLES[house.style],
    new Random(house.seed).fork('plan'),
  );
  const windows = faces.flatMap((face) =>
    face.cells.flatMap(({ kind, opening }) => (kind === 'window' && opening ? { face, opening } : [])),
  );
  const inFront = (storey: number, { name, storey: { index } }: Face): boolean => name === 'front' && index === storey;
  const sawtooth = is('industrial') && house.roof === 'sawtooth';
  const stack = house.chimney || house.secondChimney;
  const upper = house.stories > 1;
  return {
    ...house,
    given,
    hasPlaque,
    is,
    hasFront: (...fronts: House['front'][]): boolean => is('garden') && fronts.includes(house.front),
    upper,
    windows,
    windowBoxes: windows.some(({ face }) => inFront(flowerStorey(house), face)),
    openWindows: windows.some(({ face }) => !(house.loggia && inFront(1, face)) && (face.storey.index > 0 || !upper)),
    framed: is('medieval', 'gothic'),
    pitched: is('medieval', 'gothic', 'renaissance', 'industrial') && !sawtooth,
    zinc: is('haussmann', 'nouveau', 'refaced'),
    covered: !is('modern', 'garden') || house.loggia > 0,
    sawtooth,
    // The gables of a house of one storey are of the same stuff as its ground floor, but never rusticated.
    facedToTheGround: house.base === 'plaster' && (is('renaissance') || (is('classical') && !house.rusticatedBase)),
    ornate: house.quoins || house.cornice || house.doorPediment || house.medallions + house.loggia > 0,
    stack,
    tallStack: stack && house.tallChimneys,
  };
}

type Facts = ReturnType<typeof factsOf>;
/** What an option needs, in words, and whether a house has that. */
type Need = [string, (house: Facts) => boolean];

const needOf = ({ styles, needs, when }: StyleOption): Need => [
  needs,
  (h) => styles.includes(h.style) && (when?.(h) ?? true),
];

const AN_OUTLINE: Need = ['an "outline"', (h) => h.outline !== undefined];
const NO_OUTLINE: Need = ['a house with no "outline"', (h) => h.outline === undefined];

/** An option that is not listed changes any house. A test builds each to keep this true. */
const NEEDS: Partial<Record<keyof House, Need>> = {
  side: ['a house with no "yaw" and no "outline"', (h) => h.yaw === undefined],
  ...Object.fromEntries(['x', 'z', 'yaw', 'width', 'depth'].map((name) => [name, NO_OUTLINE])),
  ...Object.fromEntries(['courts', 'fronts', 'passage'].map((name) => [name, AN_OUTLINE])),
  renaissance: ['a house with no "style"', (h) => h.given.style === undefined],
  ...Object.fromEntries(Object.entries(STYLE_OPTIONS).map(([name, option]) => [name, needOf(option)])),

  wall: [
    'an upper storey',
    (h) =>
      h.upper ||
      h.tallStack ||
      h.facedToTheGround ||
      (h.is('garden')
        ? h.hasFront('nave') || !(h.given.baseColor || h.base || h.rusticatedBase)
        : !h.is('gothic', 'renaissance', 'classical')),
  ],
  facing: [
    'an upper storey, in a style other than industrial or garden',
    (h) =>
      h.tallStack ||
      h.is('medieval', 'nouveau', 'modern') ||
      (h.upper && !h.is('industrial', 'garden')) ||
      h.facedToTheGround,
  ],
  base: [
    'a ground floor of its own, with no "rusticatedBase"',
    (h) =>
      h.is('medieval') ? h.upper && !h.rusticatedBase : !h.rusticatedBase || (!h.upper && (h.pitched || h.sawtooth)),
  ],
  baseColor: [
    'a "base", or a ground floor that is not all shop',
    (h) => !h.is('haussmann') || !h.shop || h.base !== undefined || h.rusticatedBase || h.stack || h.flank !== 'none',
  ],
  trimColor: [
    'some trim, such as a "cornice" or "quoins"',
    (h) =>
      h.ornate ||
      (h.is('garden')
        ? (h.pediments && h.openWindows) || (h.upper && h.hasFront('cabins', 'rotunda', 'steps'))
        : !h.is('industrial') || h.sawtooth || !h.shop || h.windows.length > 0),
  ],
  timberColor: ['windows', (h) => h.windows.length > 0 || !(h.zinc || h.sawtooth || h.is('modern'))],
  timber: [
    'a style from before 1900',
    (h) => h.pitched || h.is('classical') || (h.upper && h.quoins) || (h.zinc && h.balcony),
  ],
  jetty: ['an upper storey that does not recede', (h) => h.upper && !h.hasFront('steps')],

  archedWindows: [
    'windows that are not arched already',
    (h) => h.windows.some(({ opening }) => opening.rise !== archOf(opening)),
  ],
  pediments: ['windows above the ground floor', (h) => h.openWindows || (h.upper && h.is('renaissance', 'classical'))],
  panes: [
    'windows that are not of plate glass by design',
    (h) =>
      h.framed ||
      (h.is('renaissance', 'classical') && h.shop) ||
      (h.pitched && (h.dormer || h.roofRise > 2)) ||
      h.windows.some(({ opening }) => !h.is('garden') || h.archedWindows || opening.rise > 0),
  ],
  flowers: ['windows in its front', (h) => h.windowBoxes],
  flowerColor: [
    '"flowers"',
    (h) => (h.flowers && h.windowBoxes) || (h.upper && h.hasFront('terraces', 'nave', 'cabins')),
  ],
  balcony: [
    'a front of terraces, or a nave of three storeys',
    (h) => !h.is('garden') || h.hasFront('terraces') || (h.stories > 2 && (h.hasFront('nave') || h.flowers || h.oriel)),
  ],
  doorSide: [
    'a "shop", or more than one bay',
    (h) =>
      !h.is('garden') ||
      h.shop ||
      h.pilasterBays > 1 ||
      h.lantern ||
      h.ivy ||
      h.hasPlaque ||
      (h.trade ?? h.banner) !== null,
  ],

  trade: [
    'a "shop" that is open',
    (h) =>
      h.banner !== null ||
      (h.upper && h.hasFront('steps')) ||
      (h.is('modern', 'refaced')
        ? h.shop && (h.name !== '' || !h.panelledDoor)
        : h.shop || !(h.is('garden') && h.hasPlaque)),
  ],
  name: [
    'a sign to stand on: that of a "trade" until 1680, that of a "shop" after',
    (h) =>
      h.given.trade === undefined ||
      (h.is('industrial', 'haussmann') ? h.shop : h.trade !== null || h.is('nouveau', 'modern', 'refaced', 'garden')),
  ],

  roofMat: ['a sloping roof', (h) => h.covered],
  roofColor: [
    'a roof of slate or zinc',
    (h) => h.oriel || (h.covered && (h.roofMat === null || h.roofMat === 'slate')),
  ],
  dormer: [
    'a roof with room for one',
    (h) =>
      !(h.is('modern') || h.sawtooth || h.hasFront('nave', 'rotunda') || (h.is('classical') && h.roof === 'gable')),
  ],
  tallChimneys: ['a "chimney"', (h) => h.stack || h.zinc],
};

/** The values that only some houses can have. In the others, each would pass for another. */
const CHOICE_NEEDS: Partial<Record<keyof House, Record<string, Need>>> = {
  roof: { sawtooth: ['the industrial style', (h) => h.is('industrial')] },
  doorSide: { centre: ['a style from 1520 on', (h) => !h.framed] },
};

/** What a house lacks for an option, or for one value of it, to have any effect. */
export type Lack = (option: string, value?: unknown) => string | undefined;

/** Plans a house without building it. Throws, as building would, if its options do not fit. */
export function lacksOf(options: BuildingOptions, hasPlaque: boolean): Lack {
  const facts = factsOf(options, hasPlaque);
  return (option, value) => {
    const needs = [NEEDS[option as keyof House], CHOICE_NEEDS[option as keyof House]?.[`${value}`]];
    return needs.find((need) => need && !need[1](facts))?.[0];
  };
}
