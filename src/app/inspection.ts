import { Vector3 } from 'three';
import * as v from 'valibot';
import type { Bounds, Collider } from '../core/colliders.ts';
import type { Point } from '../core/math.ts';
import { coordinate, count, fields, measure, readOptions } from '../core/options.ts';
import type { Life } from '../street/life/life.ts';
import type { Street, Way } from '../street/street.ts';
import { TRAVELER_HEIGHT } from '../traveler/figure.ts';
import type { App } from './app.ts';
import type { Mode, Pose } from './walk.ts';

/** `window.__ls7h`: drives the same code as a visitor does. See `docs/inspection.md`. */
export interface Inspection {
  settled(): Promise<void>;
  goTo(tableau: number): Promise<void>;
  place(pose: Pose): void;
  view(name: string): void;
  step(seconds: number): void;
  render(): void;
  project(point: Point): { x: number; y: number };
  state(): {
    tableau: number;
    mode: Mode | 'room';
    traveler: Point & { speed: number; height: number; feet: Point[] };
    camera: Point & { yaw: number; pitch: number; distance: number };
    town?: ReturnType<NonNullable<Street['town']>['readiness']>;
  };
  world(): ReturnType<Life['census']> & {
    tableaux: number;
    spawn: { x: number; z: number };
    gates: { x: number; z: number; to: number }[];
    bounds: Bounds;
    colliders: Collider[];
    plaques: (Point & { id: string; nx: number; nz: number })[];
    doors: { id: string; x: number; z: number }[];
    cabinet?: { x: number; z: number };
    views: string[];
    houses: Street['houses'];
    ways: Way[];
  };
}

const poseSchema = v.partial(
  fields({ x: coordinate, z: coordinate, yaw: coordinate, pitch: coordinate, distance: coordinate }),
);

const plain = ({ x, y, z }: Point): Point => ({ x, y, z });

export function createInspection(starting: Promise<App>, manual: boolean, signal: AbortSignal): Inspection {
  let started: App | undefined;
  const ready = starting.then((app) => (started = app));
  // The page reports a failure; `settled` only passes it on to those who ask.
  ready.catch(() => {});

  function app(): App {
    signal.throwIfAborted();
    if (!started) throw new Error('The walk has not started: await settled() first.');
    return started;
  }

  async function settled(): Promise<void> {
    const { walk, journey, stage } = await ready;
    await Promise.all([journey.settled(), walk.traveler.loaded]);
    await walk.street.settled();
    walk.street.detail.settle(stage.camera, stage.rows);
    if (!manual) return;
    // Or a first golden would record the street that stands in.
    if (journey.refusal) throw journey.refusal;
    walk.street.skipFade();
  }

  return {
    settled,
    async goTo(tableau) {
      await ready;
      const { journey } = app();
      await journey.jump(readOptions('goTo', count(1, journey.store.count), tableau));
      await settled();
    },
    place(pose) {
      const checked = readOptions('place', poseSchema, pose);
      app().closeDialogs();
      app().walk.place(checked);
    },
    view(name) {
      app().closeDialogs();
      app().walk.view(name);
    },
    step: (seconds) => app().step(readOptions('step', measure(0, 3600), seconds)),
    render: () => app().draw(),
    project({ x, y, z }) {
      const { left, top, width, height } = app().ui.canvas.getBoundingClientRect();
      const projected = new Vector3(x, y, z).project(app().stage.camera);
      return { x: left + ((1 + projected.x) * width) / 2, y: top + ((1 - projected.y) * height) / 2 };
    },
    state() {
      const { journey, walk, stage } = app();
      const { traveler, walker, orbit } = walk;
      const feet = traveler.ankles().map((ankle) => plain(ankle.getWorldPosition(new Vector3())));
      return {
        tableau: journey.tableau,
        mode: walk.mode === 'walk' && walk.street.indoors ? 'room' : walk.mode,
        traveler: { ...plain(walker), speed: walker.speed, height: TRAVELER_HEIGHT, feet },
        camera: { ...plain(stage.camera.position), yaw: orbit.yaw, pitch: orbit.pitch, distance: orbit.distance },
        ...(walk.street.town && { town: walk.street.town.readiness() }),
      };
    },
    world() {
      const { journey, walk, doors } = app();
      const { spawn, gates, bounds, colliders, plaques, views, houses = [] } = walk.street;
      return structuredClone({
        tableaux: journey.store.count,
        spawn,
        bounds,
        colliders,
        gates: gates.map((gate) => ({ x: gate.x, z: gate.z, to: journey.store.beyond(journey.tableau, gate.leads) })),
        plaques: plaques.map(({ relic, position: [x, y, z], normal: [nx, , nz] }) => ({
          id: relic.id,
          x,
          y,
          z,
          nx,
          nz,
        })),
        doors: plaques.map(({ relic, door: [x, , z] }) => ({ id: relic.id, x, z })),
        ...doors.visit?.spots,
        ...(walk.street.crowd?.census() ?? { people: [], traffic: [] }),
        views: Object.keys(views),
        houses,
        ways: walk.street.ways?.() ?? [],
      });
    },
  };
}
