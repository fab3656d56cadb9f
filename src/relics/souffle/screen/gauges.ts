import { lerp, QUARTER_TURN, smoothstep, TURN } from '../../../core/math.ts';
import { EMBLEMS } from '../../../visual/signs/emblems.ts';
import { drawFigure } from '../../../visual/signs/pen.ts';
import { line, type Mark, paired, shape, wash } from '../art/marks.ts';
import { radial, rays, ring, rounded } from '../art/paths.ts';
import { distance } from '../rules/geometry.ts';
import { breathCharge } from '../rules/hero.ts';
import { multiplierOf, TOKENS_PER_STEP, TOP_MULTIPLIER } from '../rules/score.ts';
import type { Arena } from '../rules/state.ts';
import type { Easel } from './easel.ts';
import { letter } from './lettering.ts';
import { tint } from './painter.ts';
import { sectorPath } from './zones.ts';

const TOP = 36;
/** Under the button of `style.css`. It fades when the hero is behind it. */
const BUTTON = { x: 748, y: 548 };
const CARTOUCHE: Mark = [
  wash('dark', 'M6 41H94Q94 46 100 50Q94 54 94 59H6Q6 54 0 50Q6 46 6 41Z'),
  line('gold', 0.9, 'M7 42H93Q93 46.5 98 50Q93 53.5 93 58H7Q7 53.5 2 50Q7 46.5 7 42Z'),
  paired(100, wash('gold', radial(6.5, 50, 4, 1.8, 0.8))),
];
const HEART: Mark = shape('red', 'M50 92C-20 44 18 -10 50 28C82 -10 120 44 50 92Z');
const MEDALLION: Mark = [shape('gold', radial(50, 50, 24, 52, 47)), wash('dark', ring(50, 50, 42))];
const DIAL: Mark = [MEDALLION, wash('pale', ring(50, 50, 38)), line('dark', 2.5, rays(50, 50, 30, 37, 12))];

/** Fills `share` of a disc, clockwise from noon. */
function sweep(easel: Easel, radius: number, share: number, colour: string): void {
  easel.at({ x: 0, y: 0, turn: (share * TURN) / 2 - QUARTER_TURN }, (brush) => {
    brush.fillStyle = colour;
    brush.fill(sectorPath(radius, share * TURN));
  });
}

function drawHealth(easel: Easel, { hero }: Arena): void {
  const { brush, palette } = easel;
  const share = hero.health / hero.kind.health;
  easel.stamp('cartouche', CARTOUCHE, 220, { x: 0, y: 0 });
  easel.stamp('heart', HEART, 24, { x: -74, y: 0 });
  brush.fillStyle = tint(palette.pale, 0.16);
  brush.fill(easel.path(rounded(-56, -7, 142, 14, 6)));
  brush.fillStyle = share > 0.3 ? palette.green : palette.red;
  if (share > 0) brush.fill(new Path2D(rounded(-56, -7, 12 + 130 * share, 14, 6)));
}

function drawClock(easel: Easel, { time, version }: Arena): void {
  const share = time / version.duration;
  easel.stamp('dial', DIAL, 60, { x: 0, y: 0 });
  sweep(easel, 22.5, share, tint(easel.palette.red, 0.55));
  easel.at({ x: 0, y: 0, turn: share * TURN }, (brush) => {
    brush.fillStyle = easel.palette.dark;
    brush.fill(easel.path(`M0 -22L3 -4L0 7L-3 -4Z${ring(0, 0, 3.5)}`));
  });
}

function drawScore(easel: Easel, arena: Arena): void {
  const { palette, version } = easel;
  const multiplier = multiplierOf(arena);
  const held = multiplier === TOP_MULTIPLIER ? TOKENS_PER_STEP : arena.tokens % TOKENS_PER_STEP;
  easel.stamp('cartouche', CARTOUCHE, 220, { x: 0, y: 0 });
  letter(easel, `×${multiplier}`, { x: -86, y: 1, size: 24, colour: palette.gold, align: 'left' });
  letter(easel, `${arena.score}`, { x: 86, y: 1, size: 28, colour: palette.pale, align: 'right' });
  for (let i = 0; i < TOKENS_PER_STEP; i++) {
    const slot = { x: -80 + i * 22, y: 26 };
    easel.stamp('medallion', MEDALLION, 21, slot);
    if (i < held) easel.figure(version.token, 20, slot);
  }
}

function drawBreath(easel: Easel, arena: Arena, time: number): void {
  const { brush, palette, version } = easel;
  const charge = breathCharge(arena);
  const ready = charge === 1;
  easel.stamp('medallion', MEDALLION, 84, { x: 0, y: 0, turn: ready ? time * 0.6 : 0 });
  sweep(easel, 32, charge, tint(palette.gold, ready ? 1 : 0.35));
  const [ink, ground] = ready ? [palette.dark, palette.gold] : [palette.pale, palette.dark];
  drawFigure(brush, EMBLEMS[version.emblem], { x: 0, y: 0, size: 46, ink, ground });
}

export function drawGauges(easel: Easel, arena: Arena, time: number): void {
  easel.at({ x: 144, y: TOP }, () => drawHealth(easel, arena));
  easel.at({ x: 400, y: TOP }, () => drawClock(easel, arena));
  easel.at({ x: 656, y: TOP }, () => drawScore(easel, arena));
  easel.at({ ...BUTTON, alpha: lerp(0.3, 1, smoothstep(60, 110, distance(arena.hero, BUTTON))) }, () =>
    drawBreath(easel, arena, time),
  );
}
