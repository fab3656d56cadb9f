import { divide, lerp, spread } from '../../../core/math.ts';
import { noise } from '../../../core/noise.ts';
import { Random } from '../../../core/random.ts';
import { cssOf } from '../../../visual/palette.ts';
import { EMBLEMS } from '../../../visual/signs/emblems.ts';
import { drawFigure, fade, fillPath, panel, rays, ring, strokePath, write } from '../../../visual/signs/pen.ts';
import { weathered } from '../../../visual/signs/pictures.ts';
import type { Brush } from '../../../visual/textures/drawn-texture.ts';
import type { Picture } from '../../../visual/textures/sign-atlas.ts';
import type { Household } from '../plan.ts';

const EVENING = {
  sky: ['#4c7890', '#b8bca4', '#f4cc88', '#e09858'],
  hills: ['#98a4a0', '#748878', '#5c6840', '#3c4020'],
  tower: '#c8b088',
  river: '#c8c098',
  trunks: '#281c10',
  leaves: ['#1c2814', '#34401c', 'rgb(128 124 52 / 0.6)'],
};
const BLUEPRINT = { paper: 0x284c78, ink: '#d8e4f0' };
const SUNSET = { sky: ['#180c48', '#682078', '#f05878'], sun: '#ffc850', stripes: '#d04878', land: '#140830' };
const TARNISH = ['#b8b098', '#d0c8b0', '#98907c', '#686050'];

function wash(brush: Brush, width: number, height: number, colors: readonly string[]): void {
  fillPath(brush, fade(brush, 0, height, ...colors), panel(0, 0, width, height));
}

function dab(brush: Brush, random: Random, color: string, [x, y, across, up]: number[], size: number): void {
  for (let i = 0; i < 46; i++)
    fillPath(
      brush,
      color,
      ring(
        x + random.jitter(across) * random.next(),
        y + random.jitter(up) * random.next(),
        size * random.range(0.4, 1),
      ),
    );
}

/** Hills in ever paler layers, a river, a tower and dark trees, at evening. */
export const landscape = (seed: string, width = 400, height = 280): Picture =>
  weathered(`landscape ${seed}`, width, height, 'soot', (brush) => {
    const random = new Random(seed);
    brush.save();
    brush.scale(width / 400, height / 280);
    wash(brush, 400, 280, EVENING.sky);
    for (let i = 0; i < 5; i++)
      dab(brush, random, 'rgb(255 236 200 / 0.07)', [random.range(0, 400), random.range(25, 105), 90, 14], 15);
    for (const [i, color] of EVENING.hills.entries()) {
      const phase = random.integer(0, 999);
      const ridge = divide(40, 0, 1).map(
        (u) => `${u * 400} ${lerp(150, 240, i / 3) + (noise(u, 0.5, 5, 1, phase) - 0.5) * 56}`,
      );
      fillPath(brush, color, `M0 280L${ridge.join('L')}L400 280Z`);
      if (i === 1)
        drawFigure(brush, EMBLEMS.tower, {
          x: random.range(130, 270),
          y: 172,
          size: 46,
          ink: EVENING.tower,
          ground: color,
        });
    }
    fillPath(brush, EVENING.river, 'M206 200Q170 212 214 226T150 280H250Q290 236 226 220T212 200Z');
    for (const x of [random.range(25, 60), random.range(330, 380)]) {
      const top = random.range(60, 130);
      strokePath(brush, EVENING.trunks, 6, `M${x} 280Q${x + 12} 200 ${x} ${top}`);
      for (const [i, color] of EVENING.leaves.entries())
        dab(brush, random, color, [x + i * 5, top - i * 6, 62 - i * 6, 66 - i * 8], 14 - i * 4);
    }
    brush.restore();
  });

/** An engineer's drawing of the house's emblem, with its construction lines. */
export const blueprint = ({ emblem, title }: Household): Picture =>
  weathered('blueprint', 360, 260, BLUEPRINT.paper, (brush) => {
    const grid = spread(18, 0, 360).map((at) => `M${at} 0V260M0 ${at}H360`);
    strokePath(brush, 'rgb(220 235 255 / 0.14)', 1, grid.join(''));
    const lines = `${panel(8, 8, 344, 244)}${ring(120, 124, 96)}M16 124H224M120 20V228${panel(232, 208, 120, 44)}`;
    strokePath(brush, BLUEPRINT.ink, 1.5, `${lines}${ring(288, 62, 30)}${rays(288, 62, 8, 38, 14)}`);
    const inks = { ink: BLUEPRINT.ink, ground: cssOf(BLUEPRINT.paper) };
    drawFigure(brush, EMBLEMS[emblem], { x: 120, y: 124, size: 150, ...inks });
    drawFigure(brush, EMBLEMS.compass, { x: 288, y: 154, size: 70, ...inks });
    brush.fillStyle = BLUEPRINT.ink;
    write(brush, title, { x: 292, y: 231, size: 20, width: 108, face: 'slab' });
  });

/** An old looking-glass, which holds only a blur of light. */
export const lookingGlass = (): Picture =>
  weathered('looking-glass', 200, 260, 'steel', (brush) => {
    wash(brush, 200, 260, TARNISH);
    // The windows opposite.
    for (const blur of [0, 3, 6])
      for (const x of [22, 122])
        fillPath(brush, 'rgb(255 250 235 / 0.3)', panel(x - blur, 84 - blur, 54 + 2 * blur, 190));
    fillPath(brush, 'rgb(255 250 235 / 0.16)', 'M0 150L130 0H175L0 205ZM0 228L195 0H200V12L0 244Z');
    strokePath(brush, 'rgb(20 16 10 / 0.4)', 1.5, 'M67 0V260M133 0V260M0 87H200M0 173H200');
  });

/** A striped sun over a grid, behind the house's emblem. */
export const sunset = ({ emblem, dye }: Household): Picture =>
  weathered('sunset', 400, 280, 'night', (brush) => {
    wash(brush, 400, 190, SUNSET.sky);
    fillPath(brush, SUNSET.sun, ring(200, 130, 86));
    for (let i = 0; i < 6; i++) fillPath(brush, SUNSET.stripes, panel(100, 124 + i * 12, 200, 1.5 + i));
    fillPath(brush, SUNSET.land, `M0 190L40 140L70 168L104 128L150 190H270L320 136L350 164L376 146L400 176V280H0Z`);
    const grid = divide(16, -8, 8).map(
      (i) => `M${200 + i * 24} 190L${200 + i * 90} 280M0 ${190 + (i + 8) ** 2 * 1.6}H400`,
    );
    strokePath(brush, cssOf(dye), 2, grid.join(''));
    drawFigure(brush, EMBLEMS[emblem], { x: 200, y: 118, size: 116, ink: SUNSET.land, ground: SUNSET.sun });
  });
