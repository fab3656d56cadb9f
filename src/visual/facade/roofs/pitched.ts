import { divide, lerp, SIDES, spread, type Vec3 } from '../../../core/math.ts';
import { beam } from '../../geometry/boxes.ts';
import { sheet, tube } from '../../geometry/curved.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { Tint } from '../../palette.ts';
import type { House } from '../options.ts';

export type Covering = Pick<House, 'roofMat' | 'roofColor'>;

export function paintRoof(b: MeshBuilder, { roofMat, roofColor }: Covering): MeshBuilder {
  if (roofMat === 'terracotta') return b.paint(roofMat);
  return roofMat === null || roofMat === 'slate' ? b.paint('slate', roofColor) : b.paintWith(roofMat);
}

export interface PitchedRoof {
  /** Between the walls that carry it, along x. */
  span: number;
  /** Between its gables, along z. */
  length: number;
  rise: number;
  /** The overhang beyond the walls, and beyond the gables. */
  eaves: number;
  verge: number;
  covering: Covering;
  timber: Tint;
}

/** Slates, battens and boarding, measured upright. */
export const thicknessOf = (span: number, rise: number): number =>
  Math.min(0.22, span * 0.07) * Math.hypot(1, rise / (span / 2));

export const bargeBoardOf = (span: number): number => Math.min(0.3, 0.08 + span * 0.04);

/** Of the slope: it eases over the overhang, as sprocketed eaves do. */
export const SPROCKET = 0.62;

/** Two slopes over the origin with their ridge along z: slates, boarding, barge boards, rafter feet and ridge tiles. */
export function drawPitchedRoof(
  b: MeshBuilder,
  { span, length, rise, eaves, verge, covering, timber }: PitchedRoof,
): void {
  const [half, end] = [span / 2, length / 2 + verge];
  const thickness = thicknessOf(span, rise);
  const large = span > 3;
  const sag = length * b.random.range(0.012, 0.024);
  /** The underside. */
  const under = (u: number, v: number): Vec3 => {
    const x = v < 1 / 3 ? lerp(half + eaves, half, v * 3) : lerp(half, 0, v * 1.5 - 0.5);
    const y = rise * (1 - x / half) * (x > half ? SPROCKET : 1);
    return [x, y - Math.sin(u * Math.PI) * sag * Math.max(0, 1 - x / half), lerp(end, -end, u)];
  };
  const over = (u: number, v: number): Vec3 => {
    const [x, y, z] = under(u, v);
    return [x, y + thickness * lerp(0.55, 1, Math.min(1, v * 3)), z];
  };

  for (const side of SIDES) {
    b.at({ scale: [side, 1, 1] }, () => {
      sheet(paintRoof(b, covering), large ? 4 : 1, 3, over);
      sheet(b.paint('planks', timber, 0.7), large ? 4 : 1, 3, (u, v) => under(1 - u, v));
      b.paint('wood', timber);
      const edge = (u: number, v: number): Vec3 => {
        const [x, y, z] = under(u, v);
        return [x, (y + over(u, v)[1]) / 2 - 0.02, z + side * 0.004];
      };
      const board = bargeBoardOf(span);
      beam(b, edge(0, 0), edge(1, 0), 0.05, thickness * 0.6, { omit: ['top', 'bottom'] });
      for (const u of [0, 1]) {
        beam(b, edge(u, 0), edge(u, 1 / 3), board, 0.06);
        beam(b, edge(u, 0.32), edge(u, 1), board, 0.07, { omit: ['top'] });
      }
      if (eaves < 0.4) return;
      for (const u of spread(Math.round(length / 0.65), 0.03, 0.97))
        beam(b, under(u, 0.02), under(u, 1 / 3), 0.16, 0.1, { omit: ['top', 'right'] });
    });
  }
  b.paint('stoneLight', 'oldTile');
  tube(
    b,
    divide(large ? 4 : 1, 0, 1).map((u) => over(u, 1)),
    large ? 0.12 : 0.06,
    4,
  );
}
