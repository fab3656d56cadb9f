import { Random } from '../../../core/random.ts';
import { at, type Brush, fill, stroke, within } from '../../drawing/brush.ts';
import { blend, outward } from '../../drawing/colors.ts';
import type { Box } from '../../drawing/glass.ts';
import { panel, repeat, ring } from '../../drawing/paths.ts';
import { upTo } from '../rules/template.ts';
import { around, CRANK, NICHE } from './layout.ts';
import { downward, mirrored, SOOT, shade, stud } from './paint.ts';
import type { Studio } from './studio.ts';

const DEPTH = NICHE.floor - NICHE.top;
/** In the niche's own frame, whose origin is the apex of its arch. */
const OPENING: Box = { x: 0, y: DEPTH / 2, width: 2 * NICHE.halfWidth, height: DEPTH };

function paintSky(brush: Brush, { palette }: Studio): void {
  const { ground, sky, accent, ink } = palette;
  const random = new Random('stars');
  const stars = repeat(50, () => ring(random.jitter(NICHE.halfWidth), random.range(0, 240), random.range(0.3, 1.1)));
  fill(brush, downward(brush, OPENING, ground, sky, blend(sky, accent, 0.85), ground), panel(-100, 0, 200, DEPTH));
  fill(brush, `${ink}b0`, stars);
  fill(brush, outward(brush, 0, 150, 110, `${accent}80`, `${accent}18`, `${accent}00`), ring(0, 150, 110));
}

function paintTown(brush: Brush, { palette, ornament }: Studio): void {
  const { ground, sky, accent } = palette;
  const random = new Random('windows');
  const skyline = mirrored(ornament.view);
  const windows = repeat(60, () => panel(random.integer(-8, 8) * 11 - 2, random.integer(-11, -4) * 14, 3.5, 6));
  at(brush, { y: DEPTH }, () => {
    fill(brush, downward(brush, around(0, -130, 130), blend(ground, sky, 0.5), shade(ground, -0.3)), skyline);
    within(brush, skyline, () => fill(brush, `${accent}90`, windows));
  });
}

/** The automaton's plinth, and the post that bears its crank. */
function paintStand(brush: Brush, studio: Studio): void {
  const { metal } = studio.palette;
  const [x, y] = [CRANK.x - NICHE.x, CRANK.y - NICHE.top];
  studio.moulding(brush, `M${x} ${y}V${DEPTH - 24}M${x - 5} ${y + 40}h10M${x - 5} ${DEPTH - 44}h10`, OPENING, 5);
  at(brush, { y: DEPTH - 24, scale: [1, 0.13] }, () => {
    for (const layer of upTo(8))
      fill(brush, shade(metal, layer % 4 === 2 ? -0.75 : -0.5), ring(0, 100 - layer * 13, layer < 2 ? 86 : 80));
    stud(brush, 0, 0, 84, shade(metal, -0.15));
  });
}

/** The little theatre in which the automaton stands, with its town behind it. */
export function paintNiche(brush: Brush, studio: Studio): void {
  const { arch, tracery } = studio.ornament;
  const opening = mirrored(`${arch}V${DEPTH}H0`);
  at(brush, { x: NICHE.x, y: NICHE.top }, () => {
    stroke(brush, `${SOOT}70`, 16, opening);
    within(brush, opening, () => {
      paintSky(brush, studio);
      paintTown(brush, studio);
      paintStand(brush, studio);
      studio.moulding(brush, mirrored(tracery), around(0, 60, 90), 2.4);
    });
    studio.moulding(brush, opening, OPENING, 6);
  });
}
