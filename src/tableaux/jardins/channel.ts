import {
  add,
  clamp,
  divide,
  normalize,
  QUARTER_TURN,
  scale,
  spread,
  TURN,
  type Vec2,
  type Vec3,
} from '../../core/math.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { tube } from '../../visual/geometry/curved.ts';
import { emit, solidPost, sound, steadyLight } from '../../visual/geometry/declare.ts';
import { face, plate } from '../../visual/geometry/faces.ts';
import { loft } from '../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { arc } from '../../visual/geometry/outlines.ts';

const WATER_LEVEL = 0.12;
/** The bank's section, from the water outward: how far out, and how high. */
const KERB: Vec2[] = [
  [0.14, 0.24],
  [0, 0.24],
  [-0.02, 0.06],
];
const BANK: Vec2[] = [
  [0.78, -0.04],
  [0.62, 0.08],
  [0.46, 0.18],
  [0.28, 0.27],
  [0.14, 0.28],
  [0.08, 0.24],
];

/** A water lily with a light in its heart, on its leaf. */
function drawLily(b: MeshBuilder): void {
  const color = b.random.pick(['lantern', 'lantern', 'neonPink']);
  b.at({ x: 0.1, y: 0.012, pitch: -QUARTER_TURN }, () =>
    plate(b.paint('shown', 'forest', 0.8), [[0, 0], ...arc(0.24, 0.25, TURN - 0.25, 9)]),
  );
  for (const [petals, out, up, shade] of [
    [8, 0.19, 0.09, 0.5],
    [6, 0.1, 0.17, 1.3],
  ]) {
    b.paint('lamp', color, shade * 2);
    for (const yaw of spread(petals, out, TURN + out)) {
      const petal: Vec3[] = [
        [0, 0.02, 0],
        [0.05, up * 0.45, out * 0.7],
        [0, up, out],
        [-0.05, up * 0.45, out * 0.7],
      ];
      b.at({ yaw }, () => {
        face(b, petal);
        face(b, [...petal].reverse());
      });
    }
  }
  emit(b, 'halo', [0, 0.1, 0], 0.55, color, 1.3);
}

/** A channel of warm water, lit from below, that winds along z and steams. */
export const makeChannel = defineProp(
  'channel',
  { length: length(8, 2, 40), width: length(1, 0.5, 4) },
  (b, { length: span, width }) => {
    sound(b, 'water');
    // Closer together at the ends, which are round.
    const stations = divide(Math.ceil(span / 0.35), 0.02, Math.PI - 0.02).map((turn) => (1 - Math.cos(turn)) / 2);
    const middle = (v: number): number => Math.sin(v * TURN) * span * 0.05;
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
        const heap =
          1 + clamp((out - KERB[0][0]) * 5, 0, 1) * (Math.sin(z * 2.3 + x) * 0.24 + Math.sin(z * 5.1 - x * 3) * 0.14);
        return add([x, y * heap, z], scale(normalize([before[2] - after[2], 0, after[0] - before[0]]), out * heap));
      });

    b.paint('litMosaic', 'teal', 0.7).wetness = 4;
    loft(
      b,
      stations.map((v) => [at(-1.03, v, WATER_LEVEL), at(1.03, v, WATER_LEVEL)]),
    );
    // What glows, however faintly, takes no snow.
    loft(b.paint('shown', 'blueWash', 0.35), KERB.map(rim));
    tube(b.paint('lamp', 'cyan', 1.2), rim([-0.02, WATER_LEVEL + 0.01]), 0.014, 3);
    loft(b.paint(b.mats.theme.weather.snow > 0 ? 'snow' : 'hedge'), BANK.map(rim));
    for (const v of spread(Math.round(span * width * 0.5), 0.08, 0.92)) {
      const [x, y, z] = at(b.random.jitter(0.7), v, WATER_LEVEL);
      b.at({ x, y, z, yaw: b.random.range(0, TURN) }, () => drawLily(b));
    }
    for (const v of spread(Math.ceil(span / 2), 0.1, 0.9)) steadyLight(b, at(0, v, 0.6), 'cyan', 2.4);
    for (const v of spread(Math.ceil(span / 1.2), 0, 1))
      solidPost(b, half(v) + 0.28, 0.25, middle(v), (0.5 - v) * span);
    for (const v of spread(2, 0, 0.7)) emit(b, 'steam', at(0, v, WATER_LEVEL), 0.3, 'white', 0.8);
  },
);
