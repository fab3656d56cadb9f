import { Group, type MeshStandardMaterial } from 'three';
import type { HungPlaque, Street } from '../tableaux/street.ts';
import { TABLEAUX } from '../tableaux/tableaux.ts';
import { createTraveler, type Traveler } from '../traveler/traveler.ts';
import { PLAQUE_GLOW } from '../visual/facade/elements/signage.ts';
import { letteringFont } from '../visual/textures/drawn-texture.ts';
import { Input } from './input.ts';
import type { Parameters } from './parameters.ts';
import { plaqueNear, plaqueUnder } from './plaque-finder.ts';
import { QUALITIES } from './quality.ts';
import { Stage } from './stage.ts';
import { recordFrame, type Stats } from './stats.ts';
import type { Interface } from './ui/interface.ts';
import { Walk } from './walk.ts';

const HOVER_GLOW = PLAQUE_GLOW * 2;
/** After a stall, time resumes rather than catches up. */
const LONGEST_FRAME = 0.25;
/** A slower model arrives during the walk. */
const MODEL_PATIENCE_MS = 3000;
const AT_THE_GATE = 1.2;

async function prepareStreet({ tableau, seed }: Parameters, onProgress: (share: number) => void): Promise<Street> {
  // A face that fails to load leaves the lettering in a fallback, which is no reason to stop.
  const font = document.fonts.load(letteringFont(32), 'Éœç').catch(() => {});
  const [create] = await Promise.all([TABLEAUX[tableau - 1].load(), font]);
  onProgress(0.3);
  const street = create(new Group(), undefined, { seed });
  onProgress(0.6);
  await street.paint();
  onProgress(0.9);
  street.bake();
  return street;
}

function hourNow(): number {
  const now = new Date();
  return now.getHours() + now.getMinutes() / 60 + (now.getSeconds() + now.getMilliseconds() / 1000) / 3600;
}

/** Ties the input, the walk, the stage and the interface together. */
export class App {
  readonly stage: Stage;
  readonly walk: Walk;
  readonly ui: Interface;
  readonly tableau: number;
  afterFrame: (stats: Stats) => void = () => {};
  private readonly input: Input;
  private readonly stats: Stats;
  private hovered: HungPlaque | undefined;
  private gateNotice: HTMLElement | undefined;
  private lastDrawn: number | undefined;

  static async start(
    context: WebGL2RenderingContext,
    ui: Interface,
    parameters: Parameters,
    stats: Stats,
  ): Promise<App> {
    const stage = new Stage(context, QUALITIES[parameters.quality ?? 'high']);
    const traveler = createTraveler({
      traveler: parameters.traveler,
      onProblem: (problem) => ui.notify(ui.messages.modelProblem(problem), 'alert'),
    });
    const street = await prepareStreet(parameters, (share) => ui.setProgress(share));
    await stage.show(street);
    await Promise.race([traveler.loaded, new Promise((resolve) => setTimeout(resolve, MODEL_PATIENCE_MS))]);
    return new App(stage, street, traveler, ui, parameters.tableau, stats);
  }

  private constructor(stage: Stage, street: Street, traveler: Traveler, ui: Interface, tableau: number, stats: Stats) {
    this.stage = stage;
    this.ui = ui;
    this.tableau = tableau;
    this.stats = stats;
    this.walk = new Walk(stage, traveler, street);
    const readNearest = (): void => this.read(plaqueNear(this.walk.street, this.walk.walker));
    this.input = new Input(ui.canvas, {
      drag: (dx, dy) => this.walk.drag(dx, dy),
      zoom: (amount) => this.walk.zoom(amount),
      hover: (x, y) => this.hover(this.plaqueAt(x, y)),
      click: (x, y) => this.read(this.plaqueAt(x, y)),
      confirm: readNearest,
    });
    ui.prompt.addEventListener('click', readNearest);
    ui.card.onClose = () => this.walk.stopReading();
    ui.announce(tableau, street.name, street.year);
    addEventListener('resize', () => stage.resize());
  }

  private plaqueAt(x: number, y: number): HungPlaque | undefined {
    const { left, top, width, height } = this.ui.canvas.getBoundingClientRect();
    return plaqueUnder(this.walk.street, this.stage.camera, (2 * (x - left)) / width - 1, 1 - (2 * (y - top)) / height);
  }

  private hover(plaque: HungPlaque | undefined): void {
    if (this.hovered) (this.hovered.mesh.material as MeshStandardMaterial).emissiveIntensity = PLAQUE_GLOW;
    if (plaque) (plaque.mesh.material as MeshStandardMaterial).emissiveIntensity = HOVER_GLOW;
    this.hovered = plaque;
    this.ui.canvas.classList.toggle('over-plaque', plaque !== undefined);
  }

  private read(plaque: HungPlaque | undefined): void {
    if (!plaque || this.walk.mode !== 'walk') return;
    this.hover(undefined);
    this.input.release();
    this.walk.read(plaque);
    this.ui.card.open(plaque.relic, this.walk.street.year, this.ui.messages);
  }

  /** Simulates with the input now held. */
  step(dt: number, hour?: number): void {
    const { walk, ui } = this;
    walk.advance(dt, this.input.read(), hour);
    if (walk.walker.speed > 1) ui.dimHint();
    ui.prompt.hidden = walk.mode !== 'walk' || walk.framed || !plaqueNear(walk.street, walk.walker);

    const atGate = walk.street.gates.some(({ x, z }) => Math.hypot(x - walk.walker.x, z - walk.walker.z) < AT_THE_GATE);
    if (!atGate) this.gateNotice?.remove();
    this.gateNotice = atGate ? (this.gateNotice ?? ui.notify(ui.messages.gateClosed)) : undefined;
  }

  draw(): void {
    const { stage, walk, stats } = this;
    const now = performance.now();
    walk.traveler.standIn(walk.street.mats.shading);
    walk.drone.shading.follow(walk.street.mats.shading);
    const triangles = stage.draw();
    recordFrame(stats, stage.renderer, stage.scene, {
      tableau: this.tableau,
      triangles,
      frameMs: now - (this.lastDrawn ?? now),
    });
    this.lastDrawn = now;
    this.afterFrame(stats);
  }

  run(): void {
    let last: number | undefined;
    this.stage.renderer.setAnimationLoop((now) => {
      this.step(Math.min(Math.max(now - (last ?? now), 0) / 1000, LONGEST_FRAME), hourNow());
      last = now;
      this.draw();
      this.ui.raiseCurtain();
    });
  }
}
