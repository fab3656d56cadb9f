import * as v from 'valibot';
import { placeAnimal, placePerson } from '../../folk/role.ts';
import { spline, tube } from '../../geometry/curved.ts';
import { solidBox, sound } from '../../geometry/declare.ts';
import { tint } from '../../palette.ts';
import { defineProp } from '../define-prop.ts';

const SCALE = 0.84;
const MULETEER = {
  top: 'russet',
  legs: 'forest',
  hat: 'hood',
  hatColor: 'burlap',
  beard: 'hair',
  boots: true,
} as const;

/** A mule under its panniers, and the man who leads it. They walk if they are given a route. */
export const makeMule = defineProp('makeMule', { color: v.optional(tint, 'hide') }, (b, { color }) => {
  b.at({ scale: SCALE }, () => placeAnimal(b, 'mule', color, 'walking'));
  b.at({ x: 0.34, z: 1.62 }, () => placePerson(b, MULETEER, { bond: 'walking' }));
  tube(
    b.paint('hay', 'burlap'),
    spline(
      [
        [0.1, 0.84, 1.66],
        [0.06, 0.82, 1.42],
        [0, 1.2, 1.2],
      ],
      6,
    ),
    0.009,
    3,
  );
  sound(b, 'hooves');
  solidBox(b, [1.16, 1.8, 2.9], [0, 0.9, 0.5]);
});
