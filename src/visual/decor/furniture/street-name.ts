import * as v from 'valibot';
import { SIDES } from '../../../core/math.ts';
import { keyOf, text } from '../../../core/options.ts';
import { box } from '../../geometry/boxes.ts';
import { showPicture } from '../../geometry/faces.ts';
import type { SurfaceName } from '../../materials/surfaces.ts';
import { cssOf, type Tint } from '../../palette.ts';
import { panel, strokePath, write } from '../../signs/pen.ts';
import { weathered } from '../../signs/pictures.ts';
import type { Typeface } from '../../textures/drawn-texture.ts';
import type { Picture } from '../../textures/sign-atlas.ts';
import { defineProp } from '../define-prop.ts';

/** In metres. It stands out far enough to clear quoins and timbers. */
export const STREET_NAME = { width: 0.84, height: 0.42, depth: 0.11, rim: 0.03 };
const [WIDTH, HEIGHT] = [208, 96];

interface Manner {
  ground: Tint;
  ink: Tint;
  /** What shows under the lower edge of each letter: the lit side of a cut, or the shade of paint. */
  relief?: Tint;
  frame: [SurfaceName, Tint];
  lit?: boolean;
}

const MANNERS = {
  carved: { ground: 'stoneLight', ink: 'soot', relief: 'limewash', frame: ['ashlar', 'stoneLight'] },
  painted: { ground: 'linen', ink: 'oxblood', frame: ['wood', 'darkOak'] },
  enamel: { ground: 'navy', ink: 'white', relief: 'night', frame: ['iron', 'engineGreen'] },
  lit: { ground: 'night', ink: 'candle', frame: ['iron', 'zinc'], lit: true },
} satisfies Record<string, Manner>;
export type NameManner = keyof typeof MANNERS;

/** The first word is set small, over the rest. */
function lettering(words: string, manner: NameManner, face: Typeface): Picture {
  const { ground, ink, relief }: Manner = MANNERS[manner];
  const [, title, name = words] = words.match(/^(\S+)\s+(.+)$/) ?? [];
  return weathered(`street name ${words} ${manner} ${face}`, WIDTH, HEIGHT, ground, (brush) => {
    strokePath(brush, cssOf(ink), 2, panel(5, 5, WIDTH - 10, HEIGHT - 10));
    for (const [color, shift] of relief
      ? ([
          [relief, 1.2],
          [ink, 0],
        ] as const)
      : ([[ink, 0]] as const)) {
      const line = { x: WIDTH / 2 + shift, width: WIDTH - 22, face };
      brush.fillStyle = cssOf(color);
      if (title) write(brush, title.toUpperCase(), { ...line, y: 28 + shift, size: 23 });
      write(brush, name, { ...line, y: (title ? 62 : HEIGHT / 2) + shift, size: 38 });
    }
  });
}

/** The name of a way or a square, fixed on a wall behind the origin, which is its middle. */
export const makeStreetName = defineProp(
  'makeStreetName',
  { words: v.optional(text, 'Rue Neuve'), manner: v.optional(keyOf(MANNERS), 'painted') },
  (b, { words, manner }) => {
    const { width, height, depth, rim } = STREET_NAME;
    const { frame, lit }: Manner = MANNERS[manner];
    const face = depth - rim / 2;
    b.paint(...frame);
    for (const side of SIDES) {
      box(b, [width, rim, depth], [0, (side * (height - rim)) / 2, depth / 2]);
      box(b, [rim, height - 2 * rim, depth], [(side * (width - rim)) / 2, 0, depth / 2]);
    }
    const picture = lettering(words, manner, b.mats.theme.typeface);
    showPicture(b.paint(lit ? 'screen' : 'signs'), picture, width - 2 * rim, height - 2 * rim, face);
  },
);
