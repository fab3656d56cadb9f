import { lerp, QUARTER_TURN, smoothstep, TURN } from '../../../core/math.ts';
import { EMBLEMS } from '../../../visual/signs/emblems.ts';
import { drawFigure } from '../../../visual/signs/pen.ts';
import { fill } from '../../drawing/brush.ts';
import { tint } from '../../drawing/colors.ts';
import { radial, rays, ring, rounded } from '../../drawing/paths.ts';
import { line, type Mark, paired, shape, wash } from '../art/marks.ts';
import { distance } from '../rules/geometry.ts';
import { breathCharge } from '../rules/hero.ts';
import { multiplierOf, TOKENS_PER_STEP, TOP_MULTIPLIER } from '../rules/score.ts';
import type { Arena } from '../rules/state.ts';
import type { Easel } from './easel.ts';
import { sectorPath } from './zones.ts';

const TOP = 36;
/** Under the button of `style.css`. It fades when the hero is behind it. */
const BUTTON = { x: 748, y: 548 };
const CARTOUCHE: Mark = [
  wash('dark', 'M5 42.5H95Q95 47 100 50Q95 53 95 57.5H5Q5 53 0 50Q5 47 5 42.5Z'),
  line('gold', 0.7, 'M6 43.4H94Q94 47.3 98.3 50Q94 52.7 94 56.6H6Q6 52.7 1.7 50Q6 47.3 6 43.4Z'),
  paired(100, wash('gold', radial(5.6, 50, 4, 1.5, 0.6))),
];
const SOCKET: Mark = wash('pale', ring(50, 50, 22), 0.25);
const HEART: Mark = shape('red', 'M50 92C-20 44 18 -10 50 28C82 -10 120 44 50 92Z');
const MEDALLION: Mark = [shape('gold', radial(50, 50, 24, 52, 47)), wash('dark', ring(50, 50, 42))];
const DIAL: Mark = [MEDALLION, wash('pale', ring(50, 50, 38)), line('dark', 2.5, rays(50, 50, 30, 37, 12))];

/** Fills `share` of a disc, clockwise from noon. */
function sweep(easel: Easel, radius: number, share: number, color: string): void {
  easel.at({ x: 0, y: 0, turn: (share * TURN) / 2 - QUARTER_TURN }, (brush) => {
    fill(brush, color, sectorPath(radius, share * TURN));
  });
}

function drawHealth(easel: Easel, { hero }: Arena): void {
  const { brush, palette } = easel;
  const share = hero.health / hero.kind.health;
  easel.stamp('cartouche', CARTOUCHE, 264, { x: 0, y: 0 });
  easel.stamp('heart', HEART, 24, { x: -96, y: 0 });
  fill(brush, tint(palette.pale, 0.16), easel.path(rounded(-78, -7, 184, 14, 6)));
  brush.fillStyle = share > 0.3 ? palette.green : palette.red;
  if (share > 0) brush.fill(new Path2D(rounded(-78, -7, 12 + 172 * share, 14, 6)));
}

function drawClock(easel: Easel, { time, version }: Arena): void {
  const share = time / version.duration;
  easel.stamp('dial', DIAL, 60, { x: 0, y: 0 });
  sweep(easel, 22.5, share, tint(easel.palette.red, 0.55));
  easel.at({ x: 0, y: 0, turn: share * TURN }, (brush) => {
    fill(brush, easel.palette.dark, easel.path(`M0 -22L3 -4L0 7L-3 -4Z${ring(0, 0, 3.5)}`));
  });
}

function drawScore(easel: Easel, arena: Arena): void {
  const { palette, version } = easel;
  const multiplier = multiplierOf(arena);
  const held = multiplier === TOP_MULTIPLIER ? TOKENS_PER_STEP : arena.tokens % TOKENS_PER_STEP;
  easel.stamp('cartouche', CARTOUCHE, 264, { x: 0, y: 0 });
  easel.letter(`×${multiplier}`, { x: -108, y: 1, size: 24, color: palette.gold, align: 'left' });
  easel.letter(`${arena.score}`, { x: 108, y: 1, size: 26, color: palette.pale, align: 'right' });
  for (let i = 0; i < TOKENS_PER_STEP; i++) {
    const slot = { x: -62 + i * 17, y: 0 };
    if (i < held) easel.figure(version.token, 18, slot);
    else easel.stamp('socket', SOCKET, 18, slot);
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
  easel.at({ x: 180, y: TOP }, () => drawHealth(easel, arena));
  easel.at({ x: 400, y: TOP }, () => drawClock(easel, arena));
  easel.at({ x: 620, y: TOP }, () => drawScore(easel, arena));
  easel.at({ ...BUTTON, alpha: lerp(0.3, 1, smoothstep(60, 110, distance(arena.hero, BUTTON))) }, () =>
    drawBreath(easel, arena, time),
  );
}
