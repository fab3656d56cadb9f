import { Group } from 'three';
import { clamp } from '../core/math.ts';
import { composeInSteps } from '../tableaux/compose-street.ts';
import type { Street, StreetOptions } from '../tableaux/street.ts';
import { beyond, TABLEAUX } from '../tableaux/tableaux.ts';
import { letteringFont, type Typeface } from '../visual/textures/drawn-texture.ts';
import { THEMES } from '../visual/themes.ts';
import { inSlices } from './slices.ts';

const MOST_PAINTERS = 4;

/** A street, then those that its gates lead to. The first has no way back. */
const withNeighbours = (tableau: number): number[] => [
  tableau,
  beyond(tableau, 'forward'),
  ...(tableau > 1 ? [beyond(tableau, 'back')] : []),
];

/** A face that fails to load leaves the lettering in a fallback, which is no reason to stop. */
const loadTypeface = (face: Typeface): Promise<unknown> =>
  document.fonts.load(letteringFont(32, face), 'Éœç').catch(() => {});

/** Holds the current street and its neighbours, which it prepares while the visitor walks, and no others. */
export class StreetStore {
  private readonly preparing = new Map<number, Promise<Street>>();
  private readonly prepared = new Map<number, Street>();
  /** A far street that the visitor is on his way to, and that must be kept. */
  awaited: number | undefined;
  private readonly options: StreetOptions;
  private centre = 0;

  constructor(options: StreetOptions) {
    this.options = options;
  }

  /** The street, if it can be shown at once. */
  ready(tableau: number): Street | undefined {
    return this.prepared.get(tableau);
  }

  /** Resolves once the street is built and painted. Its bake has started, and goes on. */
  prepare(tableau: number, onProgress: (share: number) => void = () => {}): Promise<Street> {
    const street = this.preparing.get(tableau) ?? this.build(tableau, onProgress);
    this.preparing.set(tableau, street);
    // A failure is not kept, so that the next request tries again.
    street.catch(() => this.preparing.delete(tableau));
    return street;
  }

  private async build(tableau: number, onProgress: (share: number) => void): Promise<Street> {
    const [{ STREET }] = await Promise.all([TABLEAUX[tableau - 1].load(), loadTypeface('antique')]);
    const theme = THEMES[STREET.file.era];
    await loadTypeface(theme.typeface);
    onProgress(0.3);
    const street = await inSlices(composeInSteps(new Group(), theme, STREET, this.options));
    onProgress(0.6);
    // Once the walk has begun, it keeps a core to itself.
    await street.paint(clamp((navigator.hardwareConcurrency || 2) - Number(this.prepared.size > 0), 1, MOST_PAINTERS));
    onProgress(0.9);
    street.bake();
    this.prepared.set(tableau, street);
    return street;
  }

  /** Prepares the neighbours of `tableau` one at a time, and frees what is far from it. */
  async centreOn(tableau: number): Promise<void> {
    this.centre = tableau;
    this.freeFarStreets();
    for (const each of withNeighbours(tableau)) {
      if (this.centre !== tableau) break;
      // Whoever needs a neighbour that failed will ask for it again, and be told.
      const street = await this.prepare(each).catch(() => undefined);
      await street?.bake();
    }
    // The visitor may have moved on while one was being built.
    this.freeFarStreets();
  }

  private freeFarStreets(): void {
    for (const [tableau, street] of this.prepared) {
      if (withNeighbours(this.centre).includes(tableau) || tableau === this.awaited) continue;
      street.dispose();
      this.prepared.delete(tableau);
      this.preparing.delete(tableau);
    }
  }
}
