import type { Gate, Street } from '../tableaux/street.ts';
import { beyond } from '../tableaux/tableaux.ts';
import { Crossing } from './crossing.ts';
import type { Stage } from './stage.ts';
import type { StreetStore } from './street-store.ts';
import type { Interface } from './ui/interface.ts';
import type { Walk } from './walk.ts';

/** A gate takes whoever comes this close to its middle. */
const THRESHOLD = { across: 1.5, along: 0.9 };
/** Coming back, the traveler stands this far from the gate that he comes out of. */
const CLEAR_OF_GATE = 5.4;

/** Which street the visitor is in, and how he goes to another: by a gate, by the timeline, or at once. */
export class Journey {
  tableau: number;
  readonly crossing = new Crossing();
  private readonly pending = new Set<Promise<unknown>>();
  /** Counts requests, so that a slow street cannot arrive after a later one. */
  private requests = 0;
  private readonly parts: { store: StreetStore; stage: Stage; walk: Walk; ui: Interface };
  private atGate: Gate | undefined;

  constructor(parts: Journey['parts'], tableau: number) {
    this.parts = parts;
    this.tableau = tableau;
    this.arrive(tableau, parts.walk.street);
  }

  /** Resolves once nothing is loading, building or baking. */
  async settled(): Promise<void> {
    while (this.pending.size > 0) await Promise.all(this.pending);
  }

  private track(work: Promise<unknown>): void {
    const tracked: Promise<unknown> = work.catch(() => {}).then(() => this.pending.delete(tracked));
    this.pending.add(tracked);
  }

  /** Starts a crossing. If the street cannot be had, the mist lifts on the old one, with a message. */
  travel(tableau: number, through?: Gate['leads']): void {
    const { store, walk, ui } = this.parts;
    const request = ++this.requests;
    ui.card.close();
    walk.mode = 'crossing';
    walk.walker.halt();
    this.crossing.begin(tableau, through);
    store.awaited = tableau;
    const preparing = store.prepare(tableau);
    this.track(preparing.then((street) => street.bake()));
    preparing.catch((error: Error) => {
      if (request !== this.requests) return;
      this.crossing.end();
      walk.mode = 'walk';
      ui.offerReload(ui.messages.failed(error.message), tableau);
    });
  }

  /** With no fade. */
  jump(tableau: number): Promise<void> {
    const request = ++this.requests;
    this.parts.store.awaited = tableau;
    const jumping = this.parts.store.prepare(tableau).then((street) => {
      if (request !== this.requests) return;
      this.arrive(tableau, street);
      this.crossing.mist = 0;
      this.parts.ui.setMist(0);
    });
    this.track(jumping);
    return jumping;
  }

  advance(dt: number): void {
    const { store, walk, ui } = this.parts;
    const { crossing } = this;
    if (crossing.advance(dt) && crossing.bound) {
      const street = store.ready(crossing.bound.tableau);
      if (street) this.arrive(crossing.bound.tableau, street, crossing.bound.through);
    }
    ui.setMist(crossing.mist, crossing.bound === undefined);

    const { x, z } = walk.walker;
    const gate = walk.street.gates.find(
      (each) => Math.abs(each.x - x) < THRESHOLD.across && Math.abs(each.z - z) < THRESHOLD.along,
    );
    if (gate === this.atGate || walk.mode !== 'walk') return;
    this.atGate = gate;
    if (gate) this.travel(beyond(this.tableau, gate.leads), gate.leads);
  }

  private arrive(tableau: number, street: Street, through?: Gate['leads']): void {
    const { store, stage, walk, ui } = this.parts;
    const { yaw, pitch, distance } = walk.orbit;
    const { heading } = walk.walker;
    this.tableau = tableau;
    this.crossing.end();
    ui.card.close();
    stage.show(street);
    street.skipFade();
    walk.enter(street);
    if (through) {
      // A gate keeps the camera as it was, or the key that he holds could take him straight back.
      const gate = through === 'back' && street.gates.find(({ leads }) => leads === 'forward');
      walk.walker.heading = heading;
      walk.place({ yaw, pitch, distance, ...(gate && { x: gate.x, z: gate.z - CLEAR_OF_GATE }) });
    }
    ui.announce(tableau, street);
    followInUrl(tableau);
    this.track(store.centreOn(tableau));
  }
}

function followInUrl(tableau: number): void {
  const url = new URL(location.href);
  if ((url.searchParams.get('tableau') ?? '1') === `${tableau}`) return;
  url.searchParams.set('tableau', `${tableau}`);
  history.replaceState(history.state, '', url);
}
