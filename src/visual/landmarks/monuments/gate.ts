import * as v from 'valibot';
import { QUARTER_TURN, SIDES, spread, type Vec3 } from '../../../core/math.ts';
import { keyOf, text } from '../../../core/options.ts';
import { defineProp, length } from '../../decor/define-prop.ts';
import { type BoxOptions, box, founded, ON_WALL, OPEN_ENDED } from '../../geometry/boxes.ts';
import { lathe, rod, tube } from '../../geometry/curved.ts';
import { emit, solidBox } from '../../geometry/declare.ts';
import { plate } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { arc, archOutline, circle, rectangle } from '../../geometry/outlines.ts';
import { type Opening, wall } from '../../geometry/wall.ts';
import type { SurfaceName } from '../../materials/surfaces.ts';
import { linearOf, type Tint, tint } from '../../palette.ts';
import { EMBLEMS, type EmblemName } from '../../signs/emblems.ts';
import { inscription, seal } from '../../signs/pictures.ts';

// What the gates of every age share. A gate's face is the plane z = 0.

export const gateEntries = {
  title: v.optional(text, ''),
  subtitle: v.optional(text, ''),
  seal: v.optional(keyOf(EMBLEMS), 'hourglass'),
  /** The light of the age beyond, which seeps round the panel. */
  glow: v.optional(v.nullable(tint), null),
};
type Gate = v.InferOutput<v.ObjectSchema<typeof gateEntries, undefined>>;

export const GATE_ARCH: Opening = { x: 0, y: -0.1, width: 3.4, height: 4.3, rise: 1.7, reveal: 0.75 };

function drawSeal(b: MeshBuilder, emblem: EmblemName, radius: number, face: 'signs' | 'dial' = 'signs'): void {
  b.at({ pitch: QUARTER_TURN, scale: radius }, () =>
    lathe(
      b.paint('copper'),
      [
        [1.2, 0],
        [1.17, 0.2],
        [1.06, 0.24],
        [0.97, 0.1],
      ],
      14,
    ),
  );
  plate(b.paint(face), circle(radius, 14), radius * 0.12, b.mats.atlas.place(seal(emblem)));
}

/** The copper medallion of an age, on a wall behind the origin. */
export const makeSeal = defineProp(
  'makeSeal',
  { emblem: v.optional(keyOf(EMBLEMS), 'hourglass'), radius: length(0.36, 0.1, 2) },
  (b, { emblem, radius }) => drawSeal(b, emblem, radius),
);

/** A bright seam round a gate's panel, with its light and its mist. The origin is the panel's seal. */
function drawAfterglow(b: MeshBuilder, { width, height, rise }: Opening, color: Tint): void {
  const [, ...seam] = archOutline(width - 0.1, height - 0.06, rise).map(([x, y]): Vec3 => [x, y - 1.75, 0.02]);
  tube(b.paint('glow', color, 0.3), [...seam, [0.05 - width / 2, -1.75, 0.02]], 0.035);
  for (const side of SIDES)
    b.declare({ lamps: [{ position: [side * 0.8, 0, 0.9], color: linearOf(color, 9), radius: 0.5 }] });
  emit(b, 'halo', [0, 0, 0.8], 3.4, color, 0.8);
}

/** Two panelled leaves on a gate's panel, in the builder's paint, under a fan of bars in `metal`. */
export function drawLeaves(
  b: MeshBuilder,
  { y, width, height, rise, reveal }: Opening,
  metal: SurfaceName,
  color?: Tint,
): void {
  const spring = height - rise;
  const raised: BoxOptions = { omit: ['back'], bevelled: 'front', bevel: 0.05 };
  b.at({ y, z: -reveal }, () => {
    for (const x of spread(4, 0.08 - width / 2, width / 2 - 0.08)) {
      box(b, [width / 4 - 0.2, 0.7, 0.06], [x, 0.62, 0.03], raised);
      if (Math.abs(x) > width / 4) box(b, [width / 4 - 0.2, spring - 1.3, 0.06], [x, spring / 2 + 0.5, 0.03], raised);
    }
    b.shade *= 0.5;
    box(b, [0.07, 1, 0.1], [0, 0.5, 0.04], OPEN_ENDED);
    box(b.paint(metal, color), [width, 0.1, 0.1], [0, spring + 0.02, 0.05], ON_WALL);
    const fan = (share: number, segments: number): Vec3[] =>
      arc(1, 0, Math.PI, segments).map(([x, up]) => [(x * share * width) / 2, spring + up * share * rise, 0.03]);
    for (const share of [0.3, 0.75]) tube(b, fan(share, 10), 0.03, 3);
    const hub = fan(0.3, 12);
    for (const [i, tip] of fan(0.98, 12).entries()) rod(b, hub[i], tip, 0.022, 3);
  });
}

/** A block of masonry in the builder's paint, behind a face with these openings. */
export function drawPiercedBlock(b: MeshBuilder, [width, height, thickness]: Vec3, openings: readonly Opening[]): void {
  wall(b, { width, bottom: -0.3, top: height, openings });
  founded(b, [width, height, thickness], -thickness / 2, {
    omit: ['front', 'bottom'],
    upright: true,
  });
}

/** The masonry of a gate, in the builder's paint: a block with the arch in its face. */
export const drawGateBlock = (b: MeshBuilder, size: Vec3): void => drawPiercedBlock(b, size, [GATE_ARCH]);

/** Closes the arch with a recessed panel in the builder's paint, and declares the mass of the gate around it. */
export function closeGate(
  b: MeshBuilder,
  arch: Opening,
  { seal: emblem, glow }: Gate,
  [width, height, thickness]: Vec3,
): void {
  b.at({ y: arch.y, z: -arch.reveal }, () => {
    plate(b, archOutline(arch.width, arch.height, arch.rise));
    b.at({ y: 1.75 }, () => {
      drawSeal(b, emblem, 0.68, glow === null ? 'signs' : 'dial');
      if (glow !== null) drawAfterglow(b, arch, glow);
    });
  });
  const pier = (width - arch.width) / 2;
  const spring = arch.height - arch.rise;
  for (const side of SIDES)
    solidBox(b, [pier, height, thickness + 0.06], [(side * (width - pier)) / 2, height / 2, (0.06 - thickness) / 2]);
  solidBox(
    b,
    [arch.width, height, thickness - arch.reveal + 0.15],
    [0, height / 2, (0.15 - thickness - arch.reveal) / 2],
  );
  solidBox(b, [arch.width, height - spring, thickness], [0, (height + spring) / 2, -thickness / 2]);
}

/** The gate's name and the age that it leads to, on a tablet about the origin. */
export function drawInscription(b: MeshBuilder, { title, subtitle }: Gate, color: Tint): void {
  if (!title && !subtitle) return;
  box(b.paint('stoneLight', color), [4.3, 1, 0.14], [0, 0, 0.07], { omit: ['back'], bevelled: 'front', bevel: 0.05 });
  plate(
    b.paint('signs', 'white', 1.6),
    rectangle(4, 0.8),
    0.175,
    b.mats.atlas.place(inscription(title, subtitle, b.mats.theme.typeface)),
  );
}
