import { add, centimetres, clamp, hundredths, mix, spread, type Vec3 } from '../../core/math.ts';
import { roominess } from '../../layout/cross-section.ts';
import { frontOf, signOf } from '../../layout/straight.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import { SOUTH } from '../directions.ts';
import type { HouseEntry, VIEW_NAMES, View } from '../street-file.ts';
import type { Outline } from './outline.ts';
import type { Site } from './site.ts';
import { clockIn, clockOf } from './skyline.ts';
import { STRETCH } from './stretches.ts';

type Shot = { from: [number, number, number]; to: [number, number, number] };
type Views = Record<(typeof VIEW_NAMES)[number], View>;

/** Only these first houses are tried: on a long street, they are as good as any. */
const HOUSES_TRIED = 12;
/** A lens keeps this far from the building line. */
const OFF_THE_WALL = 0.5;
/** A front is seen from no further across the street than this. */
const FACADE_FROM = 12;

export const shot = (from: Vec3, to: Vec3): Shot => ({ from: from.map(centimetres), to: to.map(centimetres) }) as Shot;

/** The shot with the least in its way. */
function clearest(site: Site, shots: readonly Shot[]): Shot {
  const blocked = ({ from, to }: Shot): number =>
    spread(10, 0, 0.7).reduce((sum, t) => sum + (site.isOpen(mix(from, to, t), 0.45) ? 0 : 1 - t), 0);
  const scores = shots.map(blocked);
  return shots[scores.indexOf(Math.min(...scores))];
}

/** The model's view of its clock, turned to where this street's stands. */
function clockShot({ recipe: { model }, street, shape }: Outline): Shot {
  const { from, to } = (model.views as Views).clock as Shot;
  const [usual, onward] = [clockOf(model), (street.length - STRETCH) / 2];
  const { x = 0, z = 0 } = clockIn(street.landmarks, model) ?? { x: usual.x, z: usual.z + onward };
  const aside = usual.x && x / usual.x;
  return shot(
    [from[0] * clamp(aside, -1, 1) * roominess(shape.width), from[1], from[2] + onward],
    [to[0] * aside, to[1], to[2] + z - usual.z],
  );
}

/** The five named views that every street has besides its entrance. */
export function planViews(site: Site, outline: Outline, houses: readonly { house: HouseEntry; door: Vec3 }[]): Views {
  const [{ way }, { length }, line] = [outline.course, outline.street, outline.shape.width / 2];
  const along = (z: number) => ({ x: centimetres(way(z)), z: centimetres(z) });
  const tried = houses.slice(0, HOUSES_TRIED);
  const wide = shot([0, 2.4, -4], [-line, 4, 0]);
  const facades = tried.flatMap(({ house }) => {
    const { z = 0, height = BUILDING_DEFAULTS.height } = house;
    const across = signOf(house) * Math.max(line - FACADE_FROM, -line / 2);
    return shot([across, 2.4, z - Math.sign(z) * 5], [frontOf(house), height * 0.5, z]);
  });
  const details = tried.map(({ house, door: [x, , z] }) =>
    shot(
      [signOf(house) * Math.max(signOf(house) * x - 1.5, OFF_THE_WALL - line), 1.7, z - 0.7],
      [frontOf(house), 1.7, z],
    ),
  );
  const { from, to } = clockShot(outline);
  const clocks = [0, 1.5, 3].map((rise) => shot(add(from, [0, rise, 0]), to));
  return {
    middle: { ...along(0), pitch: 0.16 },
    back: { ...along(length / 2 - 7), yaw: hundredths(SOUTH), pitch: 0.16 },
    facade: clearest(site, facades.length ? facades : [wide]),
    detail: clearest(site, details.length ? details : [wide]),
    clock: clearest(site, clocks),
  };
}
