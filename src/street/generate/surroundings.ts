import type { Vec2 } from '../../core/math.ts';
import { centimetres } from '../../core/math.ts';
import { lotBounds } from '../../layout/straight.ts';
import type { PropEntry, WholeStreet } from '../street-file.ts';
import { STRETCH } from './stretches.ts';

/** What lies further than this from the centre of one of the seven streets belongs to an end. */
const BEYOND = 15;

type Surroundings = Required<Pick<WholeStreet, 'landmarks' | 'backdrop' | 'gates' | 'ends' | 'spawn'>>;

/** Moves a value of z at either end of the model out to the end of a street of another length. */
const toEnds =
  (length: number) =>
  (z: number): number =>
    Math.abs(z) < BEYOND ? z : centimetres(z + (Math.sign(z) * (length - STRETCH)) / 2);

/** The gates, the clock and the skyline of an era's own street, about a street of another name and length. */
export function surroundings(
  model: WholeStreet,
  { name, year, length }: { name: string; year: number; length: number },
): Surroundings {
  const outward = toEnds(length);
  const longer = length - STRETCH;
  const moved = (prop: PropEntry): PropEntry => {
    const { z = 0, subtitle, length: own } = prop;
    const alongside = Math.abs(z) < BEYOND && typeof own === 'number';
    return {
      ...prop,
      z: outward(z),
      ...(alongside && { length: own + Math.max(longer, 0) }),
      ...(subtitle !== undefined && { title: name, subtitle: `${year}` }),
    };
  };
  const [near, far] = model.ends ?? [-STRETCH / 2, STRETCH / 2];
  return {
    landmarks: (model.landmarks ?? []).map(moved),
    backdrop: (model.backdrop ?? []).map(moved),
    gates: (model.gates ?? []).map(({ leads, prop }) => ({ leads, prop: moved(prop) })),
    ends: [outward(near), outward(far)],
    spawn: { x: 0, z: centimetres(model.spawn.z - longer / 2) },
  };
}

/** Between which values of z the houses stand. */
export function builtSpan({ buildings = [] }: WholeStreet, length: number): Vec2 {
  const lots = buildings.map(lotBounds);
  return [
    toEnds(length)(Math.min(...lots.map(({ minZ }) => minZ))),
    toEnds(length)(Math.max(...lots.map(({ maxZ }) => maxZ))),
  ];
}
