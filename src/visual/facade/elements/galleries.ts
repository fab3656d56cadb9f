import { divide, spread } from '../../../core/math.ts';
import { aroundLedge, drawRailing } from '../../decor/furniture/ironwork.ts';
import { beam, box, ON_WALL, OPEN_ENDED } from '../../geometry/boxes.ts';
import { rod } from '../../geometry/curved.ts';
import { solidBox } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { House } from '../options.ts';

const REACH = 1;

/** An iron landing along a front, at floor level, on raking struts. */
export function drawGallery(b: MeshBuilder, house: Pick<House, 'width' | 'pilasterBays'>): void {
  const half = house.width / 2 - 0.6;
  box(b.paint('plating', 'soot', 1.5), [2 * half, 0.07, REACH], [0, 0.2, REACH / 2], ON_WALL);
  for (const x of divide(house.pilasterBays, 0.1 - half, half - 0.1))
    rod(b, [x, -0.35, 0], [x, 0.18, REACH - 0.1], 0.03, 3);
  b.at({ y: 0.23 }, () => drawRailing(b, aroundLedge(half, REACH), 0.95, 'lattice', 'soot'));
  solidBox(b, [2 * half, 1.5, REACH], [0, 0.45, REACH / 2]);
}

/** An open flight of iron steps from the origin, which climbs `rise` while it runs `run` along x. */
export function drawIronStair(b: MeshBuilder, run: number, rise: number, width = 0.6): void {
  b.paint('plating', 'soot', 1.5);
  for (const z of [-width / 2, width / 2]) {
    beam(b, [0, 0, z], [run, rise, z], 0.14, 0.03, OPEN_ENDED);
    rod(b, [0, 0.85, z], [run, rise + 0.85, z], 0.018, 3);
    for (const share of divide(3, 0, 1))
      rod(b, [run * share, rise * share, z], [run * share, rise * share + 0.85, z], 0.014, 3);
  }
  for (const share of spread(Math.round(rise / 0.26), 0, 1))
    box(b, [0.2, 0.025, width], [run * share, rise * share, 0], { omit: ['front', 'back'], upright: true });
}
