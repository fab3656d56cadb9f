import type { GameName } from '../../../core/game-names.ts';
import { spread, TURN } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import { cssOf, type Tint } from '../../../visual/palette.ts';
import { EMBLEMS, type EmblemName } from '../../../visual/signs/emblems.ts';
import { drawFigure, fillPath, panel, ramp, rays, ring, strokePath, write } from '../../../visual/signs/pen.ts';
import type { Brush, Typeface } from '../../../visual/textures/drawn-texture.ts';
import type { Picture } from '../../../visual/textures/sign-atlas.ts';
import { blend } from '../../drawing/colors.ts';
import type { Era } from '../../eras.ts';
import type { Tenant } from '../plan.ts';

const [WIDTH, HEIGHT] = [400, 300];

/** The glass is its hue, this far toward black. */
const DARKNESS = 0.76;

/** Each age's tube: the hue of its glass, its phosphor, and a second colour. */
const TUBES: Record<Era, [hue: Tint, ink: Tint, accent: Tint]> = {
  medieval: ['neonBlue', 'candle', 'ember'],
  renaissance: ['turquoise', 'opal', 'cyan'],
  grandSiecle: ['neonViolet', 'opal', 'gold'],
  industrial: ['neonGreen', 'neonGreen', 'lantern'],
  belleEpoque: ['fuchsia', 'opal', 'cyan'],
  neon: ['neonViolet', 'cyan', 'neonPink'],
  future: ['cyan', 'fluorescent', 'candle'],
};

export const phosphorOf = ({ era }: Tenant): Tint => TUBES[era][1];

interface Inks {
  ink: string;
  accent: string;
  figure(name: EmblemName, x: number, y: number, size: number, color?: string): void;
}

const SCENES: Record<GameName, (brush: Brush, emblem: EmblemName, inks: Inks) => void> = {
  souffle(brush, emblem, { ink, accent, figure }) {
    const random = new Random(emblem);
    for (const [i, radius] of [58, 74, 96].entries()) strokePath(brush, accent, 5 - i * 1.8, ring(200, 176, radius));
    for (const angle of spread(14, 0, TURN)) {
      const reach = random.range(105, 165);
      const [x, y] = [200 + Math.cos(angle) * reach, 176 + Math.sin(angle) * reach * 0.58];
      strokePath(brush, ink, 2.5, rays(x, y, 3, random.range(6, 13), 7));
    }
    figure(emblem, 200, 176, 88);
  },
  passe(brush, emblem, { ink, accent, figure }) {
    figure(emblem, 84, 205, 104);
    figure('swords', 316, 205, 104, accent);
    strokePath(brush, ink, 5, 'M112 122Q200 62 282 118M264 120L284 119L277 100');
    strokePath(brush, accent, 5, 'M256 178Q200 140 148 176M164 178L146 177L152 160');
    for (const [x, color] of [
      [84, ink],
      [316, accent],
    ] as const) {
      strokePath(brush, color, 3, panel(x - 18, 108, 36, 36));
      fillPath(
        brush,
        color,
        `${ring(x - 9, 117, 3.5)}${ring(x, 126, 3.5)}${ring(x + 9, 135, 3.5)}${panel(x - 44, 264, 88, 6)}`,
      );
    }
  },
  automate(brush, emblem, { ink, accent, figure }) {
    const others: EmblemName[] = ['key', 'sun', 'lily', 'hourglass'];
    for (const [i, x] of [96, 200, 304].entries()) {
      strokePath(brush, accent, 3, panel(x - 46, 78, 92, 196));
      figure(emblem, x, 176, 76);
      figure(others[i], x, 106, 42, accent);
      figure(others[i + 1], x, 246, 42, accent);
    }
    fillPath(brush, ink, 'M26 164L44 176L26 188ZM374 164L356 176L374 188Z');
  },
};

/** What a cabinet shows while no one plays: its game's name, and a moment of it. */
export const attractScreen = ({ era, game, emblem, title }: Tenant, face: Typeface): Picture => ({
  key: 'attract',
  width: WIDTH,
  height: HEIGHT,
  draw(brush) {
    const [hue, ink, accent] = TUBES[era].map(cssOf);
    const ground = blend(hue, '#000000', DARKNESS);
    const glow = ramp(brush.createRadialGradient(200, 150, 90, 200, 150, 270), ground, 'black');
    fillPath(brush, glow, panel(0, 0, WIDTH, HEIGHT));
    const figure: Inks['figure'] = (name, x, y, size, color = ink) =>
      drawFigure(brush, EMBLEMS[name], { x, y, size, ink: color, ground });
    SCENES[game](brush, emblem, { ink, accent, figure });
    brush.fillStyle = ink;
    write(brush, title, { x: 200, y: 46, size: 42, width: 320, face });
    for (let y = 0; y < HEIGHT; y += 4) fillPath(brush, 'rgb(0 0 0 / 0.3)', panel(0, y, WIDTH, 1.5));
  },
});
