import { add, centimetres, hundredths, mix, spread, type Vec3 } from '../../core/math.ts';
import { frontOf, STREET_HALF_WIDTH, signOf } from '../../layout/straight.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import { SOUTH } from '../directions.ts';
import type { HouseEntry, VIEW_NAMES, View, WholeStreet } from '../street-file.ts';
import type { Site } from './site.ts';
import { STRETCH } from './stretches.ts';

type Shot = { from: [number, number, number]; to: [number, number, number] };
type Views = Record<(typeof VIEW_NAMES)[number], View>;

/** Only these first houses are tried: on a long street, they are as good as any. */
const HOUSES_TRIED = 12;

export const shot = (from: Vec3, to: Vec3): Shot => ({ from: from.map(centimetres), to: to.map(centimetres) }) as Shot;

/** The shot with the least in its way. */
function clearest(site: Site, shots: readonly Shot[]): Shot {
  const blocked = ({ from, to }: Shot): number =>
    spread(10, 0, 0.7).reduce((sum, t) => sum + (site.isOpen(mix(from, to, t), 0.45) ? 0 : 1 - t), 0);
  const scores = shots.map(blocked);
  return shots[scores.indexOf(Math.min(...scores))];
}

/** The five named views that every street has besides its entrance. */
export function planViews(
  site: Site,
  { views: { clock } = {} }: WholeStreet,
  houses: readonly { house: HouseEntry; door: Vec3 }[],
  way: (z: number) => number,
  length: number,
): Views {
  const along = (z: number) => ({ x: centimetres(way(z)), z: centimetres(z) });
  const shift: Vec3 = [0, 0, (length - STRETCH) / 2];
  const tried = houses.slice(0, HOUSES_TRIED);
  const wide = shot([0, 2.4, -4], [-STREET_HALF_WIDTH, 4, 0]);
  const facades = tried.flatMap(({ house }) => {
    const { z = 0, height = BUILDING_DEFAULTS.height } = house;
    const across = (-signOf(house) * STREET_HALF_WIDTH) / 2;
    return shot([across, 2.4, z - Math.sign(z) * 5], [frontOf(house), height * 0.5, z]);
  });
  const details = tried.map(({ house, door: [x, , z] }) =>
    shot([x - signOf(house) * 1.5, 1.7, z - 0.7], [frontOf(house), 1.7, z]),
  );
  const { from, to } = clock as Shot;
  const clocks = [0, 1.5, 3].map((rise) => shot(add(from, add(shift, [0, rise, 0])), add(to, shift)));
  return {
    middle: { ...along(0), pitch: 0.16 },
    back: { ...along(length / 2 - 7), yaw: hundredths(SOUTH), pitch: 0.16 },
    facade: clearest(site, facades.length ? facades : [wide]),
    detail: clearest(site, details.length ? details : [wide]),
    clock: clearest(site, clocks),
  };
}
