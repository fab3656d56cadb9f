import * as v from 'valibot';
import { divide, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { count } from '../../../core/options.ts';
import { defineProp, length } from '../../decor/define-prop.ts';
import { box, ON_WALL } from '../../geometry/boxes.ts';
import { lathe, tube } from '../../geometry/curved.ts';
import { plate } from '../../geometry/faces.ts';
import { archOutline } from '../../geometry/outlines.ts';
import { tint } from '../../palette.ts';
import { BEDROCK } from '../skyline/far-buildings.ts';

/** A ribbed dome on a drum, under a lantern. */
export const makeDome = defineProp(
  'makeDome',
  {
    radius: length(7, 1, 40),
    height: length(20, 2, 100),
    color: v.optional(tint, 'terracotta'),
    ribs: v.optional(tint, 'marble'),
    sides: v.optional(count(6, 24), 8),
  },
  (b, { radius, height, color, ribs, sides }) => {
    const shell = divide(5, 0, 1.08).map(
      (turn): Vec2 => [radius * (1.6 * Math.cos(turn) - 0.6), height + radius * 1.45 * Math.sin(turn)],
    );
    const [neck, top] = shell[shell.length - 1];
    const faceted = { faceted: sides < 10 };
    lathe(
      b.paint('ashlar'),
      [
        [radius, BEDROCK],
        [radius, height - 0.9],
        [radius * 1.08, height - 0.6],
        [radius * 1.08, height],
        [radius, height],
      ],
      sides,
      faceted,
    );
    lathe(b.paint('slate', color), shell, sides, faceted);
    b.paint('trim', ribs);
    lathe(
      b,
      [
        [neck * 1.4, top - 0.2],
        [neck * 1.4, top + 0.3],
        [neck * 0.85, top + 0.3],
        [neck * 0.85, top + neck * 2.2],
        [neck * 1.1, top + neck * 2.3],
        [0.1, top + neck * 4],
        [0, top + neck * 5.2],
      ],
      8,
    );
    for (const yaw of spread(sides, 0, TURN)) {
      b.at({ yaw }, () =>
        tube(
          b.paint('trim', ribs),
          shell.map(([out, y]): Vec3 => [0, y, out]),
          radius * 0.035,
          3,
        ),
      );
      const bay = 2 * radius * Math.sin(Math.PI / sides);
      b.at({ yaw }, () =>
        box(b, [bay * 0.16, radius * 0.9, bay * 0.2], [0, height - 0.9 - radius * 0.45, radius], ON_WALL),
      );
      b.at({ yaw: yaw + TURN / sides / 2 }, () => {
        const face = radius * (sides < 10 ? Math.cos(Math.PI / sides) : 1);
        b.at({ y: height - radius * 0.8, z: face }, () => {
          plate(b, archOutline(bay * 0.5, radius * 0.6, bay * 0.25), 0.06);
          b.at({ y: 0.25 }, () =>
            plate(b.paint('matte', 'slate'), archOutline(bay * 0.34, radius * 0.6 - 0.55, bay * 0.17), 0.12),
          );
        });
        // The lantern's lights.
        b.at({ y: top + 0.5 }, () => plate(b, archOutline(neck * 0.3, neck * 1.5, neck * 0.15), neck * 0.87));
      });
    }
  },
);
