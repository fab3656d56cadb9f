import { Group } from 'three';
import { clamp } from '../../core/math.ts';
import { atMost, inSlices } from '../../core/slices.ts';
import { composeInSteps, type StreetDefinition, themeOf } from '../../street/compose-street.ts';
import type { StreetSource } from '../../street/file/read-street.ts';
import type { Gate, Street, StreetOptions } from '../../street/street.ts';
import { loadEra } from '../../tableaux/load-era.ts';
import { beyond, TABLEAUX } from '../../tableaux/tableaux.ts';
import { loadFont } from '../../visual/textures/fonts.ts';
import type { Messages } from '../ui/messages.ts';
import { WordedError } from '../ui/worded-error.ts';

const MOST_PAINTERS = 4;
const FONT_PATIENCE_MS = 5000;

/** Holds the current street and its neighbours, which it prepares while the visitor walks, and no others. */
export class StreetStore {
  private readonly preparing = new Map<number, Promise<Street>>();
  private readonly prepared = new Map<number, Street>();
  private readonly progress = new Map<number, number>();
  /** A far street that the visitor is on his way to, and that must be kept. */
  awaited: number | undefined;
  readonly options: StreetOptions;
  /** A street file, which takes the place of the seven. */
  readonly own: StreetDefinition | undefined;
  private readonly life = new AbortController();
  private centre = 0;

  constructor(options: StreetOptions, signal: AbortSignal, own?: StreetDefinition) {
    signal.throwIfAborted();
    this.options = options;
    this.own = own;
    signal.addEventListener('abort', () => this.dispose(), { signal: this.life.signal });
  }

  /** A store of one street, ready to be shown. Rejects with a message for the visitor. */
  static async ofFile(
    source: StreetSource,
    options: StreetOptions,
    { messages, signal }: { messages: Messages; signal: AbortSignal },
    onProgress?: (share: number) => void,
  ): Promise<StreetStore> {
    const { openStreet } = await import('./open-street.ts').catch((cause) => {
      throw new WordedError(({ failed }) => failed, messages, { cause });
    });
    const store = new StreetStore(options, signal, await openStreet(source, messages, signal));
    await store.prepare(1, onProgress).catch((error) => {
      store.dispose();
      throw error;
    });
    return store;
  }

  get count(): number {
    return this.own ? 1 : TABLEAUX.length;
  }

  /** The number of the street on the other side of a gate. */
  beyond(tableau: number, leads: Gate['leads']): number {
    return this.own ? 1 : beyond(tableau, leads);
  }

  /** A street, then those that its gates lead to. The first has no way back. */
  private withNeighbours(tableau: number): number[] {
    return [tableau, this.beyond(tableau, 'forward'), ...(tableau > 1 ? [this.beyond(tableau, 'back')] : [])];
  }

  /** The street, if it can be shown at once. */
  ready(tableau: number): Street | undefined {
    return this.prepared.get(tableau);
  }

  /** How far a street that is being prepared has come, from 0 to 1. */
  progressOf(tableau: number): number {
    return this.progress.get(tableau) ?? 0;
  }

  /** Resolves once the street is built and painted. Its bake has started, and goes on. */
  prepare(tableau: number, onProgress?: (share: number) => void): Promise<Street> {
    const report = (share: number): void => {
      this.progress.set(tableau, share);
      onProgress?.(share);
    };
    const street = this.preparing.get(tableau) ?? this.build(tableau, report);
    this.preparing.set(tableau, street);
    // A failure is not kept, so that the next request tries again.
    street.catch(() => this.preparing.delete(tableau));
    return street;
  }

  private async build(tableau: number, onProgress: (share: number) => void): Promise<Street> {
    onProgress(0.1);
    const definition = this.own ?? (await loadEra(TABLEAUX[tableau - 1].era));
    const theme = themeOf(definition.file);
    // A late face is no reason to wait for ever: signs are painted again when it comes.
    await atMost(FONT_PATIENCE_MS, Promise.all([loadFont('antique'), loadFont(theme.typeface)]));
    onProgress(0.3);
    const street = await inSlices(composeInSteps(new Group(), theme, definition, this.options), this.life.signal);
    onProgress(0.6);
    // Once the walk has begun, it keeps a core to itself.
    await street.paint(clamp((navigator.hardwareConcurrency || 2) - Number(this.prepared.size > 0), 1, MOST_PAINTERS));
    if (this.life.signal.aborted) street.dispose();
    this.life.signal.throwIfAborted();
    onProgress(0.9);
    street.bake();
    this.prepared.set(tableau, street);
    return street;
  }

  /** Prepares the neighbours of `tableau` one at a time, and frees what is far from it. */
  async centreOn(tableau: number): Promise<void> {
    this.centre = tableau;
    this.freeFarStreets();
    for (const each of this.withNeighbours(tableau)) {
      if (this.centre !== tableau || this.life.signal.aborted) break;
      // Whoever needs a neighbour that failed will ask for it again, and be told.
      const street = await this.prepare(each).catch(() => undefined);
      await street?.bake();
    }
    // The visitor may have moved on while one was being built.
    this.freeFarStreets();
  }

  private freeFarStreets(): void {
    for (const [tableau, street] of this.prepared) {
      if (this.withNeighbours(this.centre).includes(tableau) || tableau === this.awaited) continue;
      street.dispose();
      this.prepared.delete(tableau);
      this.preparing.delete(tableau);
    }
  }

  /** Frees every street, and gives up those that are being built. */
  dispose(): void {
    this.life.abort();
    for (const street of this.prepared.values()) street.dispose();
    this.prepared.clear();
    this.preparing.clear();
  }
}
