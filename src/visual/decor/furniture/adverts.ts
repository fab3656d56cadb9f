import { showPicture } from '../../geometry/faces.ts';
import { advertEntries, mural, poster } from '../../signs/lettered.ts';
import { defineProp, length } from '../define-prop.ts';

/** An advertisement painted on a brick wall behind the origin, which is its middle. */
export const makeMural = defineProp(
  'makeMural',
  { ...advertEntries, width: length(4, 0.5, 12), height: length(3, 0.3, 12) },
  (b, { lines, emblem, ground, ink, width, height }) =>
    showPicture(
      b.paint('mural'),
      mural({ lines, emblem, ground, ink }, [width, height], b.mats.theme.typeface),
      width,
      height,
      0.015,
    ),
);

/** A bill pasted, never quite straight, on a wall behind the origin, which is its middle. */
export const makePoster = defineProp('makePoster', advertEntries, (b, { lines, emblem, ground, ink }) =>
  b.at({ roll: b.random.jitter(0.03) }, () =>
    showPicture(
      b.paint('signs'),
      poster({ lines, emblem, ground, ink }, b.mats.theme.typeface),
      0.8,
      1.16,
      b.random.range(0.012, 0.02),
    ),
  ),
);
