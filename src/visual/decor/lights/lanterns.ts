import { type Group, type Object3D, PointLight } from 'three';
import * as v from 'valibot';
import { divide, TURN } from '../../../core/math.ts';
import { flag, measure } from '../../../core/options.ts';
import { lathe, rod } from '../../geometry/curved.ts';
import { flameLight, solidPost } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { VisualMaterials } from '../../materials/visual-materials.ts';
import { hexOf, type Tint, tint } from '../../palette.ts';
import { defineProp, length } from '../define-prop.ts';
import { drawBracket, drawRing } from '../furniture/ironwork.ts';

interface Lantern {
  intensity: number;
  color?: Tint;
  /** Six for a lantern near the eye; four for one overhead. */
  panes?: number;
}

/** A horn lantern, 0.6 m tall, that hangs from the origin. */
export function drawLantern(b: MeshBuilder, { intensity, color = b.mats.theme.accent, panes = 6 }: Lantern): void {
  const [top, bottom, shoulder, foot] = [-0.22, -0.52, 0.15, 0.11];
  const corners = divide(panes, -TURN / panes / 2, TURN - TURN / panes / 2);
  const corner = (turn: number, radius: number, y: number) =>
    [Math.sin(turn) * radius, y, Math.cos(turn) * radius] as const;
  b.paint('lantern', color, 0.85 * Math.min(1, b.mats.theme.light.lampIntensity));
  for (let i = 0; i < panes; i++) {
    const normal = corner(corners[i] + TURN / panes / 2, 1, 0);
    b.quad(
      b.vertex(corner(corners[i], foot, bottom), normal, 0.02, 0.02),
      b.vertex(corner(corners[i + 1], foot, bottom), normal, 0.98, 0.02),
      b.vertex(corner(corners[i + 1], shoulder, top), normal, 0.98, 0.98),
      b.vertex(corner(corners[i], shoulder, top), normal, 0.02, 0.98),
    );
  }
  b.paint('iron', 'soot');
  for (const turn of corners.slice(1)) rod(b, corner(turn, foot, bottom), corner(turn, shoulder, top), 0.013, 3);
  lathe(
    b,
    [
      [shoulder - 0.02, top],
      [shoulder + 0.05, top - 0.02],
      [0.045, -0.1],
      [0, -0.03],
    ],
    panes,
    { faceted: true },
  );
  lathe(
    b,
    [
      [0, bottom - 0.08],
      [foot + 0.025, bottom + 0.01],
    ],
    panes,
    { faceted: true },
  );
  if (panes > 4) drawRing(b, [0, -0.02, 0], 0.05, 0.013, 4);
  flameLight(b, [0, (top + bottom) / 2, 0], color, intensity);
}

export function drawWallLantern(b: MeshBuilder, reach: number, intensity: number): void {
  drawBracket(b, reach, true);
  b.at({ z: reach }, () => drawLantern(b, { intensity }));
}

export const makeLantern = defineProp(
  'addLantern',
  {
    color: v.optional(tint),
    intensity: v.optional(measure(0, 200), 10),
    /** How far a bracket holds it from a wall behind the origin. At 0 it hangs from the origin. */
    reach: length(0, 0, 3),
    /** Adds a real point light. A street allows five; a baked street needs none. */
    light: v.optional(flag, false),
  },
  (b, { color = b.mats.theme.accent, intensity, reach, light }) => {
    if (reach > 0) drawBracket(b, reach, true);
    b.at({ z: reach }, () => {
      drawLantern(b, { intensity, color });
      if (light) b.attach(new PointLight(hexOf(color), intensity, 10)).position.y = -0.37;
    });
  },
);

/** Hangs a lantern, with its halo and an optional point light, in `parent`. */
export function addLantern(
  parent: Object3D,
  mats: VisualMaterials,
  options?: Parameters<typeof makeLantern>[1],
): Group {
  const lantern = makeLantern(mats, options);
  parent.add(lantern);
  return lantern;
}

/** A stone foot, an iron shaft, and a lantern on an arm. */
export const makeLanternPost = defineProp('makeLanternPost', { height: length(3.5, 2.8, 8) }, (b, { height }) => {
  b.paint('stoneLight', 'granite');
  lathe(
    b,
    [
      [0.3, -0.1],
      [0.3, 0.16],
      [0.22, 0.24],
      [0.19, 0.62],
      [0.23, 0.68],
      [0.1, 0.8],
      [0, 0.8],
    ],
    8,
    { faceted: true },
  );
  b.paint('iron', 'steel', 0.6);
  const collar = (y: number) =>
    [
      [0.058, y - 0.06],
      [0.1, y],
      [0.055, y + 0.06],
    ] as const;
  lathe(b, [[0.08, 0.7], ...collar(1.3), ...collar(height + 0.05), [0, height + 0.45]], 6);
  b.at({ y: height - 0.12 }, () => {
    drawBracket(b, 0.7);
    b.at({ z: 0.7, scale: 1.25 }, () => drawLantern(b, { intensity: 15 }));
  });
  solidPost(b, 0.3, 0.8);
  solidPost(b, 0.09, height);
});
