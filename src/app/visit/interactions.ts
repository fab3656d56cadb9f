import type { MeshStandardMaterial } from 'three';
import type { HungPlaque } from '../../street/street.ts';
import { PLAQUE_GLOW } from '../../visual/facade/elements/signage.ts';
import type { Doors, Offer, VisitParts } from './doors.ts';
import { plaqueUnder, rayThrough } from './plaque-finder.ts';
import { openingBeside, readingPlace } from './reading.ts';

const HOVER_GLOW = PLAQUE_GLOW * 2;

/** What a click, Enter or E does to a plaque, a door or a cabinet. Each returns false if there was none. */
export class Interactions {
  /** Called as the visitor stops to read, or goes through a door. */
  onStop = (): void => {};
  private readonly parts: VisitParts;
  private readonly doors: Doors;
  private hovered: HungPlaque | undefined;
  private reading: HungPlaque | undefined;

  constructor(parts: VisitParts, doors: Doors) {
    const { ui, walk } = parts;
    this.parts = parts;
    this.doors = doors;
    ui.prompts.onRead = () => this.read(walk.nearPlaque);
    ui.prompts.onUse = ui.card.onEnter = () => this.use();
    ui.card.onClose = () => {
      this.reading = undefined;
      walk.stopReading();
    };
    const resizes = new ResizeObserver(() => this.frame());
    resizes.observe(ui.canvas);
    ui.signal.addEventListener('abort', () => resizes.disconnect());
  }

  /** In CSS pixels. */
  hover(x: number, y: number): void {
    this.highlight(this.plaqueAt(x, y), this.offerAt(x, y));
  }

  click(x: number, y: number): boolean {
    return this.read(this.plaqueAt(x, y)) || this.take(this.offerAt(x, y));
  }

  confirm(): boolean {
    return this.doors.visit ? this.use() : this.read(this.parts.walk.nearPlaque);
  }

  use(): boolean {
    const { card, panel } = this.parts.ui;
    const { reading, doors } = this;
    if (panel.dialog.open) return false;
    card.close();
    return this.take(reading ? doors.offerToEnter(reading) : doors.offer());
  }

  /** From CSS pixels to the canvas's own -1 to 1. */
  private onCanvas(x: number, y: number): [number, number] {
    const { left, top, width, height } = this.parts.ui.canvas.getBoundingClientRect();
    return [(2 * (x - left)) / width - 1, 1 - (2 * (y - top)) / height];
  }

  private plaqueAt(x: number, y: number): HungPlaque | undefined {
    return plaqueUnder(this.parts.walk.street, this.parts.stage.camera, ...this.onCanvas(x, y));
  }

  private offerAt(x: number, y: number): Offer | undefined {
    return this.doors.offer(rayThrough(this.parts.stage.camera, ...this.onCanvas(x, y)));
  }

  private highlight(plaque: HungPlaque | undefined, offer?: Offer): void {
    if (this.hovered) (this.hovered.mesh.material as MeshStandardMaterial).emissiveIntensity = PLAQUE_GLOW;
    if (plaque) (plaque.mesh.material as MeshStandardMaterial).emissiveIntensity = HOVER_GLOW;
    this.hovered = plaque;
    this.parts.ui.canvas.classList.toggle('over-plaque', (plaque ?? offer) !== undefined);
  }

  private take(offer: Offer | undefined): boolean {
    if (!offer) return false;
    this.highlight(undefined);
    offer.take();
    this.onStop();
    return true;
  }

  private read(plaque: HungPlaque | undefined): boolean {
    const { walk, ui } = this.parts;
    if (!plaque || walk.mode !== 'walk') return false;
    this.highlight(undefined);
    this.reading = plaque;
    ui.card.show(plaque.relic, walk.street.year, ui.messages);
    this.frame();
    this.onStop();
    return true;
  }

  /** Aims the lens so that the plaque shows beside its card. */
  private frame(): void {
    const { walk, stage, ui } = this.parts;
    if (!this.reading) return;
    const [card, bar, screen] = [ui.card.dialog, ui.bar, ui.canvas].map((each) => each.getBoundingClientRect());
    walk.read(readingPlace(this.reading, stage.camera, openingBeside(card, bar, screen)));
  }
}
