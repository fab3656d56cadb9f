import { Group, type Texture } from 'three';
import { inSlices } from '../../core/slices.ts';
import type { Steps } from '../../core/steps.ts';
import { checkStreet, type StreetReport } from '../../street/check/check-street.ts';
import { composeInSteps, themeOf } from '../../street/compose-street.ts';
import type { Street } from '../../street/street.ts';
import type { StreetFile } from '../../street/street-file.ts';
import { loadFont } from '../../visual/textures/fonts.ts';
import { define, wholeIfKnown } from '../draft/definitions.ts';
import type { Viewport } from './viewport.ts';

/** Edits have paused once none has come for this long. */
const PAUSE_MS = 500;
/** A build that a later edit has outdated is finished if it is quick, so that a slider shows its effect as it moves. */
const PATIENCE_MS = 1500;

/** Two drafts that agree on these are lit much alike. */
const ALIKE_BY = ['era', 'seed', 'length'] as const;

interface BuilderEvents {
  /** All that it leaves out has been generated. */
  defined(): void;
  shown(draft: StreetFile): void;
  failed(draft: StreetFile, error: unknown): void;
  /** Its state or its report has changed. */
  progressed(): void;
}

/** Keeps the viewport's street in step with the draft: one build at a time, and of the latest draft only. */
export class Builder {
  state: 'building' | 'lighting' | 'ready' = 'building';
  /** A town has none. */
  report: StreetReport | undefined;
  /** The draft that the street on stage was built from. */
  shown: StreetFile | undefined;
  private wanted: StreetFile | undefined;
  private onStage = true;
  private building: Promise<void> | undefined;
  private lighting = Promise.resolve();
  private borrowed: (Texture | null)[] = [];
  private readonly viewport: Viewport;
  private readonly events: BuilderEvents;

  constructor(viewport: Viewport, events: BuilderEvents) {
    this.viewport = viewport;
    this.events = events;
  }

  /** Resolves once the street on stage is the last that was wanted. If not `onStage`, it is generated but not built. */
  want(draft: StreetFile, onStage = true): Promise<void> | undefined {
    this.wanted = draft;
    this.onStage = onStage;
    if (this.isBehind) this.building ??= this.catchUp();
    return this.building;
  }

  private get isBehind(): boolean {
    const { wanted } = this;
    return wanted !== undefined && (this.onStage ? wanted !== this.shown : !wholeIfKnown(wanted));
  }

  private enter(state: Builder['state']): void {
    this.state = state;
    this.events.progressed();
  }

  private async catchUp(): Promise<void> {
    this.enter('building');
    while (this.wanted && this.isBehind) {
      const draft = this.wanted;
      await this.build(draft).catch((error) => {
        if (this.wanted !== draft) return;
        this.wanted = undefined;
        this.events.failed(draft, error);
      });
    }
    this.building = undefined;
    if (this.wanted && this.wanted !== this.shown) return this.enter('ready');
    this.enter('lighting');
    const { street } = this.viewport;
    setTimeout(() => {
      this.lighting = this.lighting.then(() => street && this.light(street));
    }, PAUSE_MS);
  }

  private *unlessOutdated<Result>(isWanted: () => boolean, steps: Steps<Result>): Steps<Result | undefined> {
    const start = performance.now();
    while (isWanted() || performance.now() - start < PATIENCE_MS) {
      const step = steps.next();
      if (step.done) return step.value;
      yield;
    }
  }

  private async build(draft: StreetFile): Promise<void> {
    const theme = themeOf(draft);
    const isLatest = (): boolean => this.wanted === draft;
    await Promise.all([loadFont('antique'), loadFont(theme.typeface)]);
    const definition = await inSlices(this.unlessOutdated(isLatest, define(draft)));
    if (definition) this.events.defined();
    if (!definition || !this.onStage) return;
    const street = await inSlices(
      this.unlessOutdated(() => isLatest() && this.onStage, composeInSteps(new Group(), theme, definition)),
    );
    if (!street) return;
    await street.paint();
    this.borrowLight(
      street,
      !draft.plan && !this.shown?.plan && ALIKE_BY.every((key) => this.shown?.[key] === draft[key]),
    );
    await this.viewport.show(street);
    this.shown = draft;
    this.report = draft.plan ? undefined : checkStreet(definition, street);
    this.events.shown(draft);
  }

  /** Until its own is baked, a street stands in the light of the one before, so that an edit does not flicker. */
  private borrowLight({ mats }: Street, alike: boolean): void {
    this.returnLight();
    const from = this.viewport.street?.mats.shading.uniforms;
    if (!from || !alike) return;
    for (const name of ['uVolume', 'uVolumeOrigin', 'uVolumeCounts', 'uBakeMix', 'uShelter'] as const)
      mats.shading.uniforms[name].value = from[name].value;
    this.borrowed = [from.uVolume.value, from.uShelter.value];
  }

  /** Drawing a borrowed texture uploads it again, after its own street has freed it. */
  private returnLight(): void {
    for (const texture of this.borrowed.splice(0)) texture?.dispose();
  }

  private async light(street: Street): Promise<void> {
    const current = (): boolean => street === this.viewport.street && !this.building;
    if (!current()) return;
    // Without its people, a street can still be edited.
    await Promise.all([this.viewport.settle(), street.bake(), street.populate().catch(console.info)]);
    street.skipFade();
    if (!current()) return;
    this.returnLight();
    await this.viewport.redraw();
    if (current()) this.enter('ready');
  }
}
