import { spread } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import { cssOf, NEON_COLORS, type Tint } from '../../../visual/palette.ts';
import { fillPath, panel, ring, strokePath } from '../../../visual/signs/pen.ts';
import type { Brush } from '../../../visual/textures/drawn-texture.ts';
import type { Picture } from '../../../visual/textures/sign-atlas.ts';

const [WIDTH, HEIGHT] = [128, 96];

const screen = (name: string, ground: Tint, draw: (brush: Brush, random: Random) => void): Picture => ({
  key: `screen ${name}`,
  width: WIDTH,
  height: HEIGHT,
  draw(brush) {
    fillPath(brush, cssOf(ground), panel(0, 0, WIDTH, HEIGHT));
    draw(brush, new Random(name));
    strokePath(
      brush,
      'rgb(0 0 0 / 0.25)',
      1,
      spread(HEIGHT / 3, 0, HEIGHT)
        .map((y) => `M0 ${y}H${WIDTH}`)
        .join(''),
    );
    strokePath(
      brush,
      cssOf('night'),
      9,
      'M10 2Q64 -3 118 2Q126 3 126 12Q130 48 126 84Q126 93 118 94Q64 99 10 94Q2 93 2 84Q-2 48 2 12Q2 3 10 2',
    );
  },
});

export const PROGRAMMES = [
  screen('bars', 'white', (brush) => {
    for (const [i, color] of (
      ['white', 'weld', 'cyan', 'neonGreen', 'neonPink', 'neonRed', 'lapis'] as const
    ).entries())
      fillPath(brush, cssOf(color), panel((i * WIDTH) / 7, 0, WIDTH, HEIGHT));
  }),
  screen('news', 'neonBlue', (brush) => {
    fillPath(brush, cssOf('navy'), 'M18 96Q20 60 50 60T82 96Z');
    fillPath(brush, cssOf('hair'), ring(50, 36, 18));
    fillPath(brush, cssOf('skin'), ring(50, 43, 15));
    fillPath(brush, cssOf('white'), `M43 61H57L50 82Z${panel(84, 16, 32, 26)}`);
  }),
  screen('sunset', 'neonViolet', (brush) => {
    fillPath(brush, cssOf('neonAmber'), ring(64, 50, 28));
    fillPath(brush, cssOf('navy'), panel(0, 56, WIDTH, HEIGHT));
    strokePath(
      brush,
      cssOf('neonPink'),
      2,
      `M0 57H128M0 66H128M0 80H128${spread(7, -3, 3)
        .map((i) => `M${64 + i * 16} 57L${64 + i * 50} 96`)
        .join('')}`,
    );
  }),
];

export const GAMES = ['swarm', 'maze', 'bricks'].map((name, game) =>
  screen(name, 'night', (brush, random) => {
    for (const [row, y] of spread(4, 10, 58).entries()) {
      for (const x of spread(7, 10, 118))
        if (random.chance(0.8))
          fillPath(
            brush,
            cssOf(NEON_COLORS[(row + game) % 4]),
            game === 0
              ? `M${x - 5} ${y + 4}v-5h3v-3h4v3h3v5h-3v-2h-4v2Z`
              : panel(x - 7, y - 3, game === 1 ? 4 : 14, game === 1 ? 13 : 7),
          );
    }
    fillPath(brush, cssOf('white'), `${panel(random.range(30, 80), 80, 20, 5)}${ring(70, 68, 2.5)}`);
  }),
);
