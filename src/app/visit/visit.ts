import type { Raycaster } from 'three';
import { gameOf } from '../../core/game-names.ts';
import { planar, QUARTER_TURN } from '../../core/math.ts';
import { inSlices } from '../../core/slices.ts';
import type { OpenCabinet } from '../../relics/cabinet/options.ts';
import { relicEraOf } from '../../relics/eras.ts';
import { buildRoom, type Room } from '../../relics/rooms/build-room.ts';
import { HOTSPOTS, SPOTS, VIEWS } from '../../relics/rooms/layout.ts';
import type { HungPlaque } from '../../street/street.ts';
import type { Place } from '../place.ts';
import type { VisitParts } from './doors.ts';
import { playRelic } from './play-relic.ts';

const AIMS = ['cabinet', 'door'] as const;
/** The door is offered only to whoever has gone back to it. From anywhere else in the room, E plays. */
const BY_THE_DOOR = 1.1;
/** Coming out, the camera looks along the street and a little toward the house, so that its plaque shows. */
const GLANCE = { yaw: 0.5, pitch: 0.12 };

/** A room as the stage and the walk want it: a street with no gates, where the sun stands still. */
const placeOf = (room: Room, { era, year, sound }: Place): Place => ({
  ...room,
  sound,
  era,
  year,
  indoors: true,
  spawn: SPOTS.spawn,
  views: VIEWS,
  gates: [],
  plaques: [],
  walls: [],
  edition: 0,
  buildAround() {},
  settled: async () => {},
  heightAt: () => 0,
  footingAt: () => 'stone',
  progressAt: () => 0,
  boxAround: () => room.box,
  skipFade() {},
  unload() {},
});

/** A stay in the house of a Relic: its room, and the game if one is open. */
export class Visit {
  private readonly parts: VisitParts;
  private readonly house: HungPlaque;
  private readonly street: Place;
  private readonly room: Place;
  /** How far back he had set the camera in the street. */
  private readonly distance: number;
  /** Ending it frees the room. */
  private readonly life: AbortController;
  /** While a game is open, or opening. */
  private sitting: { cabinet?: OpenCabinet } | undefined;

  /** Builds the room and bakes its light. Rejects if `life` ends first. */
  static async prepare(
    parts: VisitParts,
    house: HungPlaque,
    life: AbortController,
    onProgress: (share: number) => void,
  ): Promise<Visit> {
    const { signal } = life;
    const { street } = parts.walk;
    const { emblem, title } = house.relic;
    onProgress(0.3);
    const room = await inSlices(
      buildRoom({ era: relicEraOf(street.era), game: gameOf(house.relic), emblem, title }, street.theme),
      signal,
    );
    signal.addEventListener('abort', () => room.dispose());
    onProgress(0.6);
    await room.prepare();
    signal.throwIfAborted();
    return new Visit(parts, house, placeOf(room, street), life);
  }

  private constructor(parts: VisitParts, house: HungPlaque, room: Place, life: AbortController) {
    this.parts = parts;
    this.house = house;
    this.street = parts.walk.street;
    this.room = room;
    this.distance = parts.walk.orbit.distance;
    this.life = life;
  }

  /** What `world()` adds in a room. */
  get spots(): { doors: { id: string; x: number; z: number }[]; cabinet: { x: number; z: number } } {
    return { doors: [{ id: this.house.relic.id, ...SPOTS.door }], cabinet: SPOTS.cabinet };
  }

  private show(place: Place): void {
    this.parts.stage.show(place);
    this.parts.walk.enter(place);
  }

  begin(): void {
    this.show(this.room);
    this.parts.ui.notices.withdraw('failure');
    this.parts.ui.guide.introduce(this.room);
  }

  /** Back to the street, before the house. */
  leave(): void {
    const { walk } = this.parts;
    const [[x, , z], [outX, , outZ]] = [this.house.door, this.house.outward];
    this.show(this.street);
    this.parts.ui.guide.introduce(this.street);
    walk.walker.heading = Math.atan2(outX, outZ);
    // Of the two ways along the front, that of the walk.
    const turn = (outX < 0 ? 1 : -1) * (QUARTER_TURN + GLANCE.yaw);
    walk.place({ x, z, yaw: -walk.walker.heading - turn, pitch: GLANCE.pitch, distance: this.distance });
    this.end();
  }

  end(): void {
    this.life.abort();
  }

  /** What E would use or, given a ray, what is under the pointer. */
  aim(pointer?: Raycaster): (typeof AIMS)[number] | undefined {
    if (pointer) return this.aimAlong(pointer);
    const { x, z } = this.parts.walk.walker;
    return planar(x - SPOTS.door.x, z - SPOTS.door.z) < BY_THE_DOOR ? 'door' : 'cabinet';
  }

  private aimAlong({ ray }: Raycaster): (typeof AIMS)[number] | undefined {
    return AIMS.find((aim) => ray.intersectsBox(HOTSPOTS[aim]));
  }

  play(): void {
    const { walk, ui, journey, parameters } = this.parts;
    const sitting: Visit['sitting'] = {};
    const destination = { name: this.house.relic.title, progress: () => 0.1, turnBack: () => this.stopPlaying() };
    const onClose = (): void => {
      if (this.sitting !== sitting) return;
      this.sitting = undefined;
      walk.mode = 'walk';
    };
    const open = async (): Promise<void> => {
      const { records } = journey;
      await records.load();
      if (this.sitting !== sitting) return;
      sitting.cabinet = await playRelic(this.house.relic, { ui, records, parameters, calm: walk.calm, onClose });
      ui.wait.end(destination);
      if (this.sitting !== sitting) sitting.cabinet.close();
      await sitting.cabinet.ready;
    };
    this.sitting = sitting;
    walk.mode = 'relic';
    walk.walker.halt();
    ui.wait.begin(destination);
    journey.track(
      open().catch((error) => {
        if (this.sitting !== sitting) return;
        ui.wait.turnBack();
        const retry = (): unknown => walk.street === this.room && walk.mode === 'walk' && this.play();
        ui.reportFailure(({ noRoom }) => noRoom, error, journey.tableau, retry);
      }),
    );
  }

  back(): void {
    if (this.sitting?.cabinet) this.sitting.cabinet.back();
    else this.stopPlaying();
  }

  stopPlaying(): void {
    const { sitting } = this;
    if (!sitting) return;
    this.sitting = undefined;
    this.parts.walk.mode = 'walk';
    this.parts.ui.wait.end();
    sitting.cabinet?.close();
  }

  /** Gives the open game its time, and draws it once. */
  step(seconds: number): void {
    this.sitting?.cabinet?.step(seconds);
    this.sitting?.cabinet?.draw();
  }
}
