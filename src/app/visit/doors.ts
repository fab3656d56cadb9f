import type { Raycaster } from 'three';
import { clamp } from '../../core/math.ts';
import type { HungPlaque } from '../../street/street.ts';
import type { WalkParameters } from '../boot/parameters.ts';
import type { Stage } from '../render/stage.ts';
import type { Journey } from '../travel/journey.ts';
import type { Interface } from '../ui/interface.ts';
import type { Walk } from '../walk.ts';
import { doorNear, doorUnder } from './door-finder.ts';
import type { Visit } from './visit.ts';

const FADE_SECONDS = 0.25;

export interface VisitParts {
  stage: Stage;
  walk: Walk;
  ui: Interface;
  journey: Journey;
  parameters: WalkParameters;
}

/** What E, or a click, would do. */
export interface Offer {
  label: 'enterHouse' | 'leaveHouse' | 'play';
  take(): void;
}

/** The doors of the Relics, and the fade that leads through them. All that lies behind is loaded on demand. */
export class Doors {
  visit: Visit | undefined;
  private readonly parts: VisitParts;
  /** From 0, clear, to 1, black. */
  private dark = 0;
  /** While the traveler is going through a door. `arrive` is there once the other side is ready. */
  private passage: { life: AbortController; inward: boolean; arrive?: () => void } | undefined;

  constructor(parts: VisitParts) {
    this.parts = parts;
    parts.ui.signal.addEventListener('abort', () => {
      this.passage?.life.abort();
      this.visit?.end();
    });
  }

  get fading(): boolean {
    return this.dark > 0;
  }

  /** Whether the traveler is in a room and staying, or on his way into one. */
  get inward(): boolean {
    return this.passage?.inward ?? this.visit !== undefined;
  }

  /** What is within the traveler's reach or, given a ray, under the pointer. */
  offer(ray?: Raycaster): Offer | undefined {
    const { mode, street, walker } = this.parts.walk;
    const { visit } = this;
    if (mode !== 'walk') return undefined;
    if (visit) {
      const aim = visit.aim(ray);
      return aim && this.offerIndoors(visit, aim === 'cabinet');
    }
    const house = ray ? doorUnder(street, ray) : doorNear(street, walker);
    return house && this.offerToEnter(house);
  }

  // These two stand apart because a function that holds a closure allocates at each call, and `offer` runs every frame.
  offerToEnter(house: HungPlaque): Offer {
    return { label: 'enterHouse', take: () => this.enter(house) };
  }

  private offerIndoors(visit: Visit, atCabinet: boolean): Offer {
    return atCabinet ? { label: 'play', take: () => visit.play() } : { label: 'leaveHouse', take: () => this.leave() };
  }

  private begin(inward: boolean): NonNullable<Doors['passage']> {
    const { walk } = this.parts;
    walk.mode = 'crossing';
    walk.walker.halt();
    this.passage = { life: new AbortController(), inward };
    return this.passage;
  }

  private enter(house: HungPlaque): void {
    const { walk, ui, journey } = this.parts;
    const passage = this.begin(true);
    const { life } = passage;
    const turnBack = (): void => {
      this.interrupt();
      walk.mode = 'walk';
    };
    let share = 0.1;
    ui.wait.begin({ name: house.relic.title, progress: () => share, turnBack });
    const load = async (): Promise<void> => {
      const { Visit } = await import('./visit.ts');
      const visit = await Visit.prepare(this.parts, house, life, (reached) => {
        share = reached;
      });
      passage.arrive = () => {
        this.visit = visit;
        ui.wait.end();
        visit.begin();
      };
      this.advance(0);
    };
    journey.track(
      load().catch((error) => {
        if (life.signal.aborted) return;
        ui.wait.turnBack();
        ui.reportFailure(
          ({ noRoom }) => noRoom,
          error,
          journey.tableau,
          () => this.retry(house),
        );
      }),
    );
  }

  private retry(house: HungPlaque): void {
    const { mode, street } = this.parts.walk;
    if (mode === 'walk' && street.plaques.includes(house)) this.enter(house);
  }

  leave(): void {
    const { visit } = this;
    if (!visit) return;
    this.begin(false).arrive = () => {
      this.visit = undefined;
      visit.leave();
    };
  }

  /** The journey goes elsewhere. A room stays until another place has taken the stage. */
  interrupt(): void {
    this.passage?.life.abort();
    this.passage = undefined;
    this.visit?.stopPlaying();
    this.dark = 0;
    this.advance(0);
    if (this.parts.walk.street.indoors) return;
    this.visit?.end();
    this.visit = undefined;
  }

  advance(dt: number): void {
    const { passage } = this;
    this.dark = clamp(this.dark + (passage ? dt : -dt) / FADE_SECONDS);
    this.parts.ui.veil.style.opacity = `${this.dark}`;
    if (this.dark < 1 || !passage?.arrive) return;
    this.passage = undefined;
    passage.arrive();
  }
}
