import type { MeshStandardMaterial } from 'three';
import type { HungPlaque } from '../tableaux/street.ts';
import { createTraveler } from '../traveler/traveler.ts';
import { PLAQUE_GLOW } from '../visual/facade/elements/signage.ts';
import { Input } from './input.ts';
import { Journey } from './journey.ts';
import type { Parameters } from './parameters.ts';
import { plaqueUnder } from './plaque-finder.ts';
import { defaultQuality, QUALITIES } from './quality.ts';
import { Stage } from './stage.ts';
import { recordFrame, type Stats } from './stats.ts';
import { StreetStore } from './street-store.ts';
import type { Interface } from './ui/interface.ts';
import { Walk } from './walk.ts';

const HOVER_GLOW = PLAQUE_GLOW * 2;
/** After a stall, time resumes rather than catches up. */
const LONGEST_FRAME = 0.25;
/** A slower model arrives during the walk. */
const MODEL_PATIENCE_MS = 3000;

function hourNow(): number {
  const now = new Date();
  return now.getHours() + now.getMinutes() / 60 + (now.getSeconds() + now.getMilliseconds() / 1000) / 3600;
}

/** Ties the input, the walk, the stage and the interface together. */
export class App {
  readonly stage: Stage;
  readonly walk: Walk;
  readonly ui: Interface;
  readonly journey: Journey;
  afterFrame: (stats: Stats) => void = () => {};
  private readonly input: Input;
  private readonly stats: Stats;
  private hovered: HungPlaque | undefined;
  private lastDrawn: number | undefined;

  static async start(
    context: WebGL2RenderingContext,
    ui: Interface,
    parameters: Parameters,
    stats: Stats,
  ): Promise<App> {
    const stage = new Stage(context, QUALITIES[parameters.quality ?? defaultQuality(context)]);
    const traveler = createTraveler({
      traveler: parameters.traveler,
      onProblem: (problem) => ui.notify(ui.messages.modelProblem(problem), 'alert'),
    });
    const store = new StreetStore({ seed: parameters.seed });
    const [street] = await Promise.all([
      store.prepare(parameters.tableau, (share) => ui.setProgress(share)),
      stage.post.ready,
    ]);
    await Promise.race([traveler.loaded, new Promise((resolve) => setTimeout(resolve, MODEL_PATIENCE_MS))]);
    const walk = new Walk(stage, traveler, street);
    return new App(stage, walk, new Journey({ store, stage, walk, ui }, parameters.tableau), ui, stats);
  }

  private constructor(stage: Stage, walk: Walk, journey: Journey, ui: Interface, stats: Stats) {
    this.stage = stage;
    this.ui = ui;
    this.journey = journey;
    this.stats = stats;
    this.walk = walk;
    const readNearest = (): void => this.read(walk.nearPlaque);
    this.input = new Input(ui.canvas, {
      drag: (dx, dy) => this.walk.drag(dx, dy),
      zoom: (amount) => this.walk.zoom(amount),
      hover: (x, y) => this.hover(this.plaqueAt(x, y)),
      click: (x, y) => this.read(this.plaqueAt(x, y)),
      confirm: readNearest,
    });
    ui.prompt.addEventListener('click', readNearest);
    ui.card.onClose = () => this.walk.stopReading();
    ui.onTravel = (tableau) => (tableau !== journey.tableau || journey.crossing.bound) && journey.travel(tableau);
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
    ui.prompt.hidden = walk.mode !== 'walk' || walk.framed || !walk.nearPlaque;
    this.journey.advance(dt);
  }

  draw(): void {
    const { stage, walk, stats } = this;
    const now = performance.now();
    // First, since the traveler and the drone copy what it sets.
    stage.setAir(walk.walker.z, this.journey.crossing.mist);
    walk.traveler.standIn(walk.street.mats.shading);
    walk.drone.shading.follow(walk.street.mats.shading);
    const triangles = stage.draw();
    recordFrame(stats, stage.renderer, stage.scene, {
      tableau: this.journey.tableau,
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
      if (!this.stage.busy) this.draw();
      this.ui.raiseCurtain();
    });
  }
}
