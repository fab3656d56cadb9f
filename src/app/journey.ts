import type { Gate, Street } from '../tableaux/street.ts';
import { Crossing } from './crossing.ts';
import type { Stage } from './stage.ts';
import { exists, type StreetStore } from './street-store.ts';
import type { Interface } from './ui/interface.ts';
import type { Walk } from './walk.ts';

/** A gate takes whoever comes this close to its middle. */
const THRESHOLD = { across: 1.5, along: 0.9 };
/** Coming back, the traveler stands this far from the gate that he comes out of. */
const CLEAR_OF_GATE = 5.4;

export const beyond = (tableau: number, { leads }: Gate): number => tableau + (leads === 'forward' ? 1 : -1);

/** Which street the visitor is in, and how he goes to another: by a gate, by the timeline, or at once. */
export class Journey {
  tableau: number;
  readonly crossing = new Crossing();
  /** Resolves when the street is baked and its neighbours are ready. */
  settling: Promise<unknown> = Promise.resolve();
  private readonly parts: { store: StreetStore; stage: Stage; walk: Walk; ui: Interface };
  private atGate: Gate | undefined;
  private notice: HTMLElement | undefined;

  constructor(parts: Journey['parts'], tableau: number) {
    this.parts = parts;
    this.tableau = tableau;
    this.arrive(tableau, parts.walk.street);
  }

  /** Starts a crossing. If the street cannot be had, the mist lifts on the old one, with a message. */
  travel(tableau: number, backward = false): void {
    const { store, walk, ui } = this.parts;
    ui.card.close();
    walk.mode = 'crossing';
    walk.walker.halt();
    this.crossing.begin(tableau, backward);
    const preparing = store.prepare(tableau).then((street) => street.bake());
    const awaited = preparing.catch((error: Error) => {
      if (this.crossing.bound?.tableau !== tableau) return;
      this.crossing.end();
      walk.mode = 'walk';
      ui.notify(ui.messages.failed(error.message), 'alert');
    });
    this.settling = Promise.all([this.settling, awaited]);
  }

  /** With no fade. */
  async jump(tableau: number): Promise<void> {
    this.arrive(tableau, await this.parts.store.prepare(tableau));
    this.crossing.mist = 0;
    this.parts.ui.setMist(0);
  }

  advance(dt: number): void {
    const { store, walk, ui } = this.parts;
    const { crossing } = this;
    if (crossing.advance(dt) && crossing.bound) {
      const street = store.ready(crossing.bound.tableau);
      if (street) this.arrive(crossing.bound.tableau, street, crossing.bound.backward);
    }
    ui.setMist(crossing.mist, crossing.bound === undefined);

    const { x, z } = walk.walker;
    const gate = walk.street.gates.find(
      (each) => Math.abs(each.x - x) < THRESHOLD.across && Math.abs(each.z - z) < THRESHOLD.along,
    );
    if (gate === this.atGate || walk.mode !== 'walk') return;
    this.atGate = gate;
    this.notice?.remove();
    if (gate && exists(beyond(this.tableau, gate))) this.travel(beyond(this.tableau, gate), gate.leads === 'back');
    else if (gate) this.notice = ui.notify(ui.messages.gateClosed);
  }

  private arrive(tableau: number, street: Street, backward = false): void {
    const { store, stage, walk, ui } = this.parts;
    const { yaw } = walk.orbit;
    const { heading } = walk.walker;
    this.tableau = tableau;
    this.crossing.end();
    ui.card.close();
    stage.show(street);
    // A light that is already baked needs no fade: the mist hides its arrival.
    const { uVolume, uBakeMix } = street.mats.shading.uniforms;
    if (uVolume.value) uBakeMix.value = 1;
    walk.enter(street);
    const gate = street.gates.find(({ leads }) => leads === 'forward');
    if (backward && gate) {
      // He keeps facing the way he was going, so that the key he holds does not take him straight back.
      walk.walker.heading = heading;
      walk.place({ x: gate.x, z: gate.z - CLEAR_OF_GATE, yaw });
    }
    ui.announce(tableau, street);
    followInUrl(tableau);
    this.settling = store.centreOn(tableau, () => this.tableau === tableau);
  }
}

function followInUrl(tableau: number): void {
  const url = new URL(location.href);
  if ((url.searchParams.get('tableau') ?? '1') === `${tableau}`) return;
  url.searchParams.set('tableau', `${tableau}`);
  history.replaceState(history.state, '', url);
}
