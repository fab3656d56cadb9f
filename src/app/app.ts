import { atMost } from '../core/slices.ts';
import { createTraveler } from '../traveler/traveler.ts';
import { firstStreet } from './boot/first-street.ts';
import type { WalkParameters } from './boot/parameters.ts';
import { watchContext, watchMotion } from './boot/watch-browser.ts';
import { Input } from './input/input.ts';
import { runLoop } from './render/loop.ts';
import { savePhoto } from './render/photo.ts';
import { QualityControl } from './render/quality-control.ts';
import { Stage } from './render/stage.ts';
import { recordFrame, type Stats } from './render/stats.ts';
import { SoundSwitch } from './sound/sound-switch.ts';
import { followHistory } from './travel/follow-history.ts';
import { Journey } from './travel/journey.ts';
import type { Interface } from './ui/interface.ts';
import { Doors, type VisitParts } from './visit/doors.ts';
import { Interactions } from './visit/interactions.ts';
import { Walk } from './walk.ts';
import { hourNow } from './wall-clock.ts';

/** What a key or a stick that is held for a second counts for, in pixels of drag and of scroll. */
const HELD_PIXELS = { look: 380, zoom: 900 };
/** A long step goes by frames of about this length, so that what eases does so as it would on screen. */
const FRAME = 1 / 60;
/** A slower model arrives during the walk. */
const MODEL_PATIENCE_MS = 3000;

/** Ties the input, the walk, the stage and the interface together. */
export class App {
  readonly stage: Stage;
  readonly walk: Walk;
  readonly ui: Interface;
  readonly journey: Journey;
  readonly doors: Doors;
  afterFrame: (stats: Stats) => void = () => {};
  private readonly input: Input;
  private readonly quality: QualityControl;
  private readonly sound: SoundSwitch;
  private readonly stats: Stats;
  private catchUp = (): void => {};
  private lastDrawn: number | undefined;

  static async start(
    context: WebGL2RenderingContext,
    ui: Interface,
    parameters: WalkParameters,
    stats: Stats,
  ): Promise<App> {
    const { signal } = ui;
    const stage = new Stage(context);
    const quality = new QualityControl(stage, ui.settings);
    const traveler = createTraveler({
      traveler: parameters.traveler,
      onProblem: (problem) => ui.notify(({ modelProblem }) => modelProblem(problem), { role: 'alert' }),
    });
    signal.addEventListener('abort', () => {
      traveler.dispose();
      stage.dispose();
    });
    const { store, tableau, street, refusal } = await firstStreet(parameters, ui);
    await Promise.all([stage.post.ready, atMost(MODEL_PATIENCE_MS, traveler.loaded)]);
    signal.throwIfAborted();
    const walk = new Walk(stage, traveler, street);
    signal.addEventListener('abort', () => walk.drone.dispose());
    const journey = new Journey({ store, stage, walk, ui }, tableau);
    journey.refusal = refusal;
    return new App({ stage, walk, ui, journey, parameters }, quality, stats);
  }

  private constructor(parts: VisitParts, quality: QualityControl, stats: Stats) {
    const { stage, walk, ui, journey } = parts;
    this.quality = quality;
    this.sound = new SoundSwitch(ui.settings, ui.scope, () => ui.notify(({ noSound }) => noSound));
    this.stage = stage;
    this.ui = ui;
    this.journey = journey;
    this.stats = stats;
    this.walk = walk;
    this.doors = new Doors(parts);
    const interactions = new Interactions(parts, this.doors);
    this.input = new Input(ui.canvas, ui.stick, ui.scope, {
      drag: (dx, dy) => this.look(dx, dy),
      zoom: (amount) => walk.zoom(amount),
      hover: (x, y) => interactions.hover(x, y),
      click: (x, y) => interactions.click(x, y),
      confirm: () => interactions.confirm(),
      use: () => interactions.use(),
      cancel: () => (walk.mode === 'relic' ? this.doors.visit?.back() : ui.back()),
      photo: () => this.photograph(),
      mute: () => ui.toggleSound(),
      catchUp: () => this.catchUp(),
    });
    const trail = followHistory(parts, this.doors);
    interactions.onStop = () => {
      this.input.release();
      trail?.follow();
    };
    journey.onMove = () => {
      this.doors.interrupt();
      quality.tryAgain();
      // Once the move is complete.
      queueMicrotask(() => trail?.follow());
    };
    ui.whereabouts.onTravel = (tableau) =>
      (tableau !== journey.tableau || journey.crossing.bound || this.doors.visit) && journey.travel(tableau);
    ui.panel.onPhoto = () => this.photograph();
    watchMotion(ui, walk);
    watchContext(ui);
  }

  private look(dx: number, dy: number): void {
    const { sensitivity, invertX, invertY } = this.ui.settings.values;
    this.walk.drag(dx * (invertX ? -sensitivity : sensitivity), dy * (invertY ? -sensitivity : sensitivity));
  }

  private photograph(): void {
    const { ui, walk, stage } = this;
    const refuse = (): void => ui.notify(({ noPhoto }) => noPhoto, { role: 'alert' });
    if (walk.mode === 'relic') return;
    this.draw();
    if (stage.context.isContextLost()) refuse();
    else savePhoto(ui.canvas, `les-sept-horloges-${walk.street.year}`).catch(refuse);
  }

  /** Closes a plaque's card or a game. */
  closeDialogs(): void {
    this.ui.card.close();
    this.doors.visit?.stopPlaying();
  }

  /** Simulates with the input now held. */
  step(seconds: number, hour?: number): void {
    const frames = Math.max(Math.round(seconds / FRAME), 1);
    for (let frame = 0; frame < frames; frame++) this.advance(seconds / frames, hour);
    this.doors.visit?.step(seconds);
  }

  private advance(dt: number, hour?: number): void {
    const { walk, ui } = this;
    const controls = this.input.read();
    if (controls.lookX || controls.lookY)
      this.look(controls.lookX * HELD_PIXELS.look * dt, controls.lookY * HELD_PIXELS.look * dt);
    if (controls.zoom) walk.zoom(controls.zoom * HELD_PIXELS.zoom * dt);
    if (walk.mode !== 'relic') walk.advance(dt, controls, hour);
    this.sound.advance(dt, walk, hour);
    if (walk.walker.speed > 1) ui.prompts.dimHint();
    this.journey.advance(dt);
    this.doors.advance(dt);
    const free = walk.mode === 'walk' && !walk.framed;
    ui.prompts.show(free && walk.nearPlaque !== undefined, free ? this.doors.offer()?.label : undefined);
    ui.advance(dt);
  }

  draw(): void {
    const { stage, walk, stats } = this;
    if (stage.context.isContextLost()) return;
    const now = performance.now();
    // First, since the traveler and the drone copy what it sets.
    stage.setAir(walk.walker.z, this.journey.crossing.mist);
    walk.traveler.standIn(walk.street.mats.shading);
    walk.drone.shading.follow(walk.street.mats.shading);
    const { traveler } = walk;
    traveler.coarse = stage.sparesTraveler(stage.camera.position.distanceTo(traveler.group.position));
    const triangles = stage.draw(traveler.coarse ? traveler.spared : 0);
    recordFrame(stats, stage, {
      tableau: this.journey.tableau,
      triangles,
      frameMs: now - (this.lastDrawn ?? now),
    });
    this.lastDrawn = now;
    this.journey.callPeople();
    this.ui.map?.follow(walk);
    this.afterFrame(stats);
  }

  run(): void {
    this.catchUp = runLoop(
      {
        step: (dt) => this.step(dt, hourNow()),
        frame: () => {
          // A game covers the room.
          if (this.walk.mode === 'relic') return this.quality.judge(undefined);
          if (this.stage.busy) return;
          this.draw();
          this.quality.judge(this.journey.crossing.mist > 0 || this.doors.fading ? undefined : this.stats.frameMs);
          this.ui.curtain.raise();
        },
      },
      this.ui.signal,
    );
  }
}
