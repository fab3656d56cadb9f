import { lerp, magnitude, subtract, type Vec3 } from '../../core/math.ts';
import type { Call, Texture } from '../../street/ambience.ts';
import type { Vehicle } from '../../street/life/vehicle.ts';
import { WALK_SPEED, type Walker } from '../../traveler/walker.ts';
import type { SoundKind, SoundSource, TravelSound } from '../../visual/geometry/anchors.ts';
import type { Place } from '../place.ts';
import { FOOTSTEPS, PLACED, TRAVELLING } from './repertoire.ts';
import type { Synth } from './synth.ts';

/** Sources of one kind that are closer than this are heard as one. */
const APART = 4;
/** Within this distance a source is at its full loudness. A clock is heard down the whole street. */
const FULL_WITHIN = { source: 2, vehicle: 4, clock: 18 };
const STEP = { walking: 1.05, perSpeed: 0.14, slowest: 0.5 };
const CHIMES_AN_HOUR = 4;
const FADE_SECONDS = 0.4;
const ARRIVAL_CHIME_SECONDS = 2;
/** How much of the street is heard from a room. */
const THROUGH_WALLS = 0.3;

const travels = (kind: SoundKind): kind is TravelSound => kind in TRAVELLING;

/** Everything that one street sounds like. */
export class Soundscape {
  readonly street: Place;
  private readonly synth: Synth;
  private readonly output: GainNode;
  private beds: AudioScheduledSourceNode[] = [];
  private calls: { call: Call; output: AudioNode; wait: number }[] = [];
  private readonly traffic: { vehicle: Vehicle; panner: PannerNode; effort: GainNode }[] = [];
  /** Each with what stops it. */
  private readonly heard = new Map<SoundSource, () => void>();
  private edition = 0;
  private clock: SoundSource | undefined;
  private belfry: AudioNode;
  private untilChime = ARRIVAL_CHIME_SECONDS;
  private quarter: number | undefined;
  private covered = 0;

  constructor(synth: Synth, street: Place) {
    const { context } = synth;
    this.synth = synth;
    this.street = street;
    this.output = new GainNode(context, { gain: 0 });
    this.output.gain.setTargetAtTime(1, context.currentTime, FADE_SECONDS);
    this.output.connect(context.destination);
    const outdoors = street.indoors ? new GainNode(context, { gain: THROUGH_WALLS }) : this.output;
    if (street.indoors) {
      outdoors.connect(this.output);
      this.untilChime = Infinity;
    }
    this.start(street.sound ?? {}, outdoors);

    this.belfry = outdoors;
    for (const { vehicle, sounds } of street.crowd?.convoys ?? []) {
      const [panner, effort] = [
        this.placeAt([vehicle.x, 1, vehicle.z], FULL_WITHIN.vehicle),
        new GainNode(context, { gain: 0 }),
      ];
      effort.connect(panner);
      this.traffic.push({ vehicle, panner, effort });
      for (const kind of sounds)
        if (kind !== 'clock')
          this.start(travels(kind) ? TRAVELLING[kind] : PLACED[kind], travels(kind) ? effort : panner);
    }
    this.listen();
  }

  /** Starts the sources that the street now has, and stops those that a town has freed. */
  private listen(): void {
    const { anchors, edition } = this.street;
    this.edition = edition;
    for (const [source, stop] of this.heard) {
      if (anchors.sounds.includes(source)) continue;
      stop();
      this.heard.delete(source);
    }
    for (const source of anchors.sounds) {
      const { kind, position } = source;
      const isHeard = [...this.heard.keys()].some(
        (other) => other.kind === kind && magnitude(subtract(other.position, position)) < APART,
      );
      if (kind !== 'clock' && !travels(kind) && !isHeard)
        this.heard.set(source, this.start(PLACED[kind], this.placeAt(position, FULL_WITHIN.source)));
    }
    const clock = anchors.sounds.find(({ kind }) => kind === 'clock');
    if (clock && clock !== this.clock) this.belfry = this.placeAt(clock.position, FULL_WITHIN.clock);
    this.clock = clock;
  }

  private placeAt([positionX, positionY, positionZ]: Vec3, refDistance: number): PannerNode {
    const panner = new PannerNode(this.synth.context, {
      positionX,
      positionY,
      positionZ,
      refDistance,
      rolloffFactor: 1.6,
    });
    panner.connect(this.output);
    return panner;
  }

  /** Returns what stops it. */
  private start({ beds = [], calls = [] }: Texture, output: AudioNode): () => void {
    const laid = beds.flatMap((bed) => this.synth.lay(bed, output));
    this.beds.push(...laid);
    for (const call of calls) this.calls.push({ call, output, wait: call.every[0] * Math.random() });
    return () => {
      for (const source of laid) source.stop();
      this.beds = this.beds.filter((source) => !laid.includes(source));
      this.calls = this.calls.filter((each) => each.output !== output);
      output.disconnect();
    };
  }

  /** The clock chimes as the visitor arrives, and at each quarter of `hour`. */
  advance(dt: number, { x, z, speed }: Walker, hour = 0): void {
    const { synth } = this;
    if (this.edition !== this.street.edition) this.listen();
    for (let i = 0; i < this.calls.length; i++) {
      const each = this.calls[i];
      each.wait -= dt;
      if (each.wait > 0) continue;
      each.wait = lerp(each.call.every[0], each.call.every[1], Math.random());
      synth.play(each.call, each.output, lerp(0.96, 1.04, Math.random()));
    }

    for (let i = 0; i < this.traffic.length; i++) {
      const { vehicle, panner, effort } = this.traffic[i];
      panner.positionX.value = vehicle.x;
      panner.positionY.value = 1 + (vehicle.boxes[0].level ?? 0);
      panner.positionZ.value = vehicle.z;
      effort.gain.value = Math.min(vehicle.speed, 1);
    }

    const quarter = Math.floor(hour * CHIMES_AN_HOUR);
    this.untilChime = quarter === (this.quarter ?? quarter) ? this.untilChime - dt : 0;
    this.quarter = quarter;
    if (this.untilChime <= 0) {
      if (this.street.sound) synth.play(this.street.sound.chime, this.belfry);
      this.untilChime = Infinity;
    }

    this.covered = speed > STEP.slowest ? this.covered + speed * dt : STEP.walking / 2;
    if (this.covered < STEP.walking + Math.max(speed - WALK_SPEED, 0) * STEP.perSpeed) return;
    this.covered = 0;
    synth.play(FOOTSTEPS[this.street.footingAt(x, z)], this.output, lerp(0.88, 1.12, Math.random()));
  }

  stop(): void {
    const { currentTime } = this.synth.context;
    this.output.gain.setTargetAtTime(0, currentTime, FADE_SECONDS / 4);
    for (const source of this.beds) source.stop(currentTime + FADE_SECONDS);
    setTimeout(() => this.output.disconnect(), FADE_SECONDS * 1000);
  }
}
