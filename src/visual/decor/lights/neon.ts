import {
  add,
  magnitude,
  mix,
  QUARTER_TURN,
  scale,
  spread,
  subtract,
  type Vec2,
  type Vec3,
} from '../../../core/math.ts';
import { rod } from '../../geometry/curved.ts';
import { showPicture } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { linearOf, type Tint } from '../../palette.ts';
import { lightbox } from '../../signs/lettered.ts';
import { setStrokes } from '../../signs/stroke-font.ts';

/** What a metre of tube gives at one metre. */
const TUBE_RADIANCE = 1.25;
const LAMP_SPACING = 1.2;

/** Glass tubes bent along paths in the plane z = 0. Their light goes to the bake, a lamp to each metre or so. */
export function drawTubes(b: MeshBuilder, paths: readonly (readonly Vec2[])[], color: Tint, radius = 0.022): void {
  const lamps = new Map<string, { sum: Vec3; metres: number }>();
  b.paint('neon', color);
  for (const path of paths) {
    for (let i = 1; i < path.length; i++) {
      const [from, to]: Vec3[] = [
        [...path[i - 1], 0],
        [...path[i], 0],
      ];
      const metres = magnitude(subtract(to, from));
      // A little long at both ends, which closes the bends.
      const over = radius / 2 / metres;
      rod(b, mix(from, to, -over), mix(from, to, 1 + over), radius, 3);
      const pieces = Math.ceil(metres / LAMP_SPACING);
      for (const point of spread(pieces, 0, 1).map((share) => mix(from, to, share))) {
        const key = point.map((value) => Math.round(value / LAMP_SPACING)).join();
        const lamp = lamps.get(key) ?? { sum: [0, 0, 0], metres: 0 };
        lamps.set(key, { sum: add(lamp.sum, scale(point, metres / pieces)), metres: lamp.metres + metres / pieces });
      }
    }
  }
  for (const { sum, metres } of lamps.values())
    b.declare({
      lamps: [
        {
          position: add(scale(sum, 1 / metres), [0, 0, 0.35]),
          color: linearOf(color, metres * TUBE_RADIANCE),
          radius: 0.4,
        },
      ],
    });
}

interface Words {
  words: string;
  color: Tint;
  /** The letters shrink until they fit this. */
  size: Vec2;
  upright?: boolean;
  /** How far the letters lean, for each unit of their height. */
  slant?: number;
}

/** Words in neon about the origin. Those that no tube can spell go on a lit panel. */
export function drawNeonWords(
  b: MeshBuilder,
  { words, color, size: [width, height], upright = false, slant = 0 }: Words,
): void {
  const lettering = setStrokes(words, upright);
  if (!lettering) {
    b.at({ roll: upright ? -QUARTER_TURN : 0 }, () => {
      const long = upright ? Math.min(height, width * 4.5) : Math.min(width, height * 4.5);
      showPicture(b.paint('screen'), lightbox(words, 'night', color), long, long / 4.5);
    });
    return;
  }
  const tall = upright ? Math.min(width, height / lettering.extent) : Math.min(height, width / lettering.extent);
  drawTubes(
    b,
    lettering.strokes.map((stroke) => stroke.map(([x, y]): Vec2 => [(x + y * slant) * tall, y * tall])),
    color,
    0.012 + tall * 0.028,
  );
}
