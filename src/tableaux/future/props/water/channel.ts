import { add, divide, normalize, scale, spread, TURN, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { tube } from '../../../../visual/geometry/curved.ts';
import { emit, solidPost, sound, steadyLight } from '../../../../visual/geometry/declare.ts';
import { loft } from '../../../../visual/geometry/loft.ts';

/** Over the deepest snow, which then seems to stand round it. */
const WATER_LEVEL = 0.27;
/** The kerb's section, from the ground to the water: how far out, and how high. */
const KERB: Vec2[] = [
  [0.5, -0.04],
  [0.2, 0.34],
  [0, 0.34],
  [0, WATER_LEVEL - 0.02],
];

/** A channel of warm water that winds along z and steams. */
export const makeChannel = defineProp(
  'channel',
  { length: length(8, 2, 40), width: length(1, 0.5, 4) },
  (b, { length: span, width }) => {
    sound(b, 'water');
    // Closer together at the ends, which are round.
    const stations = divide(Math.ceil(span / 0.35), 0.02, Math.PI - 0.02).map((turn) => (1 - Math.cos(turn)) / 2);
    const middle = (v: number): number => Math.sin(v * TURN) * span * 0.03;
    const half = (v: number): number => (width / 2) * Math.abs(Math.sin(v * Math.PI)) ** 0.45;
    const at = (across: number, v: number, y: number): Vec3 => [middle(v) + across * half(v), y, (0.5 - v) * span];
    const outline = [
      ...stations.map((v) => at(1, v, 0)),
      ...stations.map((v) => at(-1, v, 0)).reverse(),
      at(1, stations[0], 0),
    ];
    const rim = ([out, y]: Vec2): Vec3[] =>
      outline.map(([x, , z], i) => {
        const [before, after] = [outline[i - 1] ?? outline[outline.length - 2], outline[i + 1] ?? outline[1]];
        return add([x, y, z], scale(normalize([before[2] - after[2], 0, after[0] - before[0]]), out));
      });

    b.paint('shown', 'teal', 0.8).wetness = 4;
    loft(
      b,
      stations.map((v) => [at(-1.03, v, WATER_LEVEL), at(1.03, v, WATER_LEVEL)]),
    );
    // Stone by stone, so that each has its own shade.
    const courses = KERB.map(rim);
    for (let i = 2; i < outline.length; i += 2) {
      b.paint('stoneLight', 'limestone', b.random.range(0.8, 1.3));
      for (const [j, course] of courses.slice(1).entries())
        loft(b, [courses[j].slice(i - 2, i + 1), course.slice(i - 2, i + 1)]);
    }
    tube(b.paint('lamp', 'lantern', 2), rim([-0.01, WATER_LEVEL + 0.04]), 0.012, 3);
    for (const v of spread(Math.ceil(span / 2), 0.1, 0.9)) steadyLight(b, at(0, v, 0.6), 'cyan', 1.2);
    for (const v of spread(Math.ceil(span / 1.2), 0, 1))
      solidPost(b, half(v) + 0.28, 0.25, middle(v), (0.5 - v) * span);
    for (const v of spread(Math.ceil(span / 2), 0, 0.8)) emit(b, 'steam', at(0, v, WATER_LEVEL), 0.36, 'white', 0.8);
  },
);
