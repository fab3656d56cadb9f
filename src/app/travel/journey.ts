import type { Point } from '../../core/math.ts';
import type { StreetSource } from '../../street/file/read-street.ts';
import type { Gate, Street } from '../../street/street.ts';
import { TABLEAUX } from '../../tableaux/tableaux.ts';
import type { Stage } from '../render/stage.ts';
import type { Interface } from '../ui/interface.ts';
import { Records } from '../visit/records.ts';
import type { Walk } from '../walk.ts';
import { Crossing } from './crossing.ts';
import { StreetStore } from './street-store.ts';

/** A gate takes whoever comes this close to its middle. */
const THRESHOLD = { across: 1.5, along: 0.9 };
/** Coming back, the traveler stands this far from the gate that he comes out of. */
const CLEAR_OF_GATE = 5.4;

function gateAt(gates: readonly Gate[], { x, z }: Point): Gate | undefined {
  for (let i = 0; i < gates.length; i++) {
    const gate = gates[i];
    const sin = Math.sin(gate.yaw ?? 0);
    const cos = Math.cos(gate.yaw ?? 0);
    const across = Math.abs((x - gate.x) * cos - (z - gate.z) * sin);
    if (across < THRESHOLD.across && Math.abs((x - gate.x) * sin + (z - gate.z) * cos) < THRESHOLD.along) return gate;
  }
  return undefined;
}

/** Which street the visitor is in, and how he goes to another: by a gate, by the timeline, or at once. */
export class Journey {
  tableau: number;
  readonly crossing = new Crossing();
  readonly records: Records;
  /** Why the street file that the walk was to start in is not there, until another takes its place. */
  refusal: Error | undefined;
  /** Called as he sets out for a street, turns back, or arrives in one. */
  onMove = (): void => {};
  private readonly pending = new Set<Promise<unknown>>();
  /** Counts requests, so that a slow street cannot arrive after a later one. */
  private requests = 0;
  private readonly parts: { store: StreetStore; stage: Stage; walk: Walk; ui: Interface };
  private files = 0;
  /** The street that he is in, until its people have been asked for. */
  private unpeopled: Street | undefined;
  private atGate: Gate | undefined;

  constructor(parts: Journey['parts'], tableau: number) {
    this.parts = parts;
    this.tableau = tableau;
    this.records = new Records(parts.ui);
    this.arrive(tableau, parts.store.ready(tableau) as Street);
  }

  get store(): StreetStore {
    return this.parts.store;
  }

  /** Resolves once nothing is loading, building or baking. */
  async settled(): Promise<void> {
    for (this.callPeople(); this.pending.size > 0; this.callPeople()) await Promise.all(this.pending);
  }

  /** Has the street's people load, once its first frame is drawn. If they cannot, it goes on without them. */
  callPeople(): void {
    const { ui } = this.parts;
    const loading = this.unpeopled?.populate().catch((cause) => {
      console.info(cause);
      ui.notify(({ noPeople }) => noPeople, { topic: 'people' });
    });
    this.unpeopled = undefined;
    if (loading) this.track(loading);
  }

  /** Makes `settled` wait for this too. */
  track(work: Promise<unknown>): void {
    const tracked: Promise<unknown> = work.catch(() => {}).then(() => this.pending.delete(tracked));
    this.pending.add(tracked);
  }

  /** Starts a crossing. If the street cannot be had, the mist lifts on the old one, with a message. */
  travel(tableau: number, through?: Gate['leads']): void {
    const { store, walk, ui } = this.parts;
    const request = ++this.requests;
    this.onMove();
    ui.card.close();
    walk.mode = 'crossing';
    walk.walker.halt();
    this.crossing.begin(tableau, through);
    store.awaited = tableau;
    const { name, year } = store.own?.file ?? TABLEAUX[tableau - 1];
    const progress = (): number => store.progressOf(tableau);
    ui.wait.begin({ name: `${year} · ${name}`, progress, turnBack: () => this.turnBack() });
    const preparing = store.prepare(tableau);
    this.track(preparing.then((street) => street.bake()));
    preparing.catch((error) => {
      if (request !== this.requests) return;
      ui.wait.turnBack();
      ui.reportFailure(
        ({ failed }) => failed,
        error,
        tableau,
        () => this.travel(tableau),
      );
    });
  }

  private turnBack(): void {
    this.requests++;
    this.crossing.end();
    this.parts.walk.mode = 'walk';
    this.onMove();
  }

  /** With no fade. */
  jump(tableau: number): Promise<void> {
    const request = ++this.requests;
    this.parts.store.awaited = tableau;
    const jumping = this.parts.store.prepare(tableau).then((street) => {
      if (request === this.requests) this.cutTo(tableau, street);
    });
    this.track(jumping);
    return jumping;
  }

  /** Goes to a street file, which replaces every other street. If it cannot be built, only a message changes. */
  showStreet(source: StreetSource): Promise<void> {
    const { ui } = this.parts;
    const file = ++this.files;
    const showing = StreetStore.ofFile(source, this.store.options, ui).then(
      (store) => {
        if (file !== this.files || ui.signal.aborted) return store.dispose();
        const replaced = this.store;
        this.parts.store = store;
        this.requests++;
        this.refusal = undefined;
        ui.showMistake(undefined);
        this.cutTo(1, store.ready(1) as Street);
        replaced.dispose();
      },
      (error: Error) => {
        if (file === this.files) ui.showMistake(error);
        throw error;
      },
    );
    this.track(showing);
    return showing;
  }

  private cutTo(tableau: number, street: Street): void {
    this.arrive(tableau, street);
    this.crossing.mist = 0;
    this.parts.ui.whereabouts.setMist(0);
  }

  advance(dt: number): void {
    const { store, walk, ui } = this.parts;
    const { crossing } = this;
    if (crossing.advance(dt) && crossing.bound) {
      const street = store.ready(crossing.bound.tableau);
      if (street) this.arrive(crossing.bound.tableau, street, crossing.bound.through);
    }
    ui.whereabouts.setMist(crossing.mist, crossing.bound === undefined);

    const gate = gateAt(walk.street.gates, walk.walker);
    if (gate === this.atGate || walk.mode !== 'walk') return;
    this.atGate = gate;
    if (!gate) return;
    // Both gates of a lone street lead to its start.
    this.travel(store.beyond(this.tableau, gate.leads), store.own && gate.leads === 'back' ? undefined : gate.leads);
  }

  private arrive(tableau: number, street: Street, through?: Gate['leads']): void {
    const { store, stage, walk, ui } = this.parts;
    const { yaw, pitch, distance } = walk.orbit;
    const { heading } = walk.walker;
    this.tableau = tableau;
    this.unpeopled = street;
    this.crossing.end();
    ui.wait.end();
    ui.notices.withdraw('failure');
    ui.card.close();
    stage.show(street);
    street.skipFade();
    walk.enter(street);
    this.onMove();
    // A town's gates face any way, and its arrival has its own.
    if (through && !street.town) {
      // A gate keeps the camera as it was, or the key that he holds could take him straight back.
      const gate = through === 'back' && street.gates.find(({ leads }) => leads === 'forward');
      walk.walker.heading = heading;
      walk.place({ yaw, pitch, distance, ...(gate && { x: gate.x, z: gate.z - CLEAR_OF_GATE }) });
    }
    ui.announce(street, store.own ? undefined : tableau);
    this.track(this.records.show({ street, id: store.own?.id }));
    this.track(store.centreOn(tableau));
  }
}
