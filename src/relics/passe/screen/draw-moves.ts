import { TURN } from '../../../core/math.ts';
import { EMBLEMS } from '../../../visual/signs/emblems.ts';
import { drawFigure, fade } from '../../../visual/signs/pen.ts';
import { at, type Brush, fill, stroke } from '../../drawing/brush.ts';
import { ring } from '../../drawing/paths.ts';
import { MOVES, type Move } from '../schema.ts';
import { CHALK, INK, inked } from './paint.ts';

/** Each move has a shape and a sign as well as a colour, and none has an arrow's colour. */
const BADGES: Record<Move, { color: string; shape: string; sign: string }> = {
  thrust: {
    color: '#d03a48',
    shape: 'M0 -23L23 0L0 23L-23 0Z',
    sign: 'M0 -16L3.4 -9V4H8.5V7.4H2V14H-2V7.4H-8.5V4H-3.4V-9Z',
  },
  cut: {
    color: '#1e9460',
    shape: ring(0, 0, 19),
    sign: 'M12 -12Q9 11 -13 11Q3 3 12 -12ZM4 -13Q-1 0 -13 3Q-4 -4 4 -13Z',
  },
  parry: {
    color: '#8450d0',
    shape: 'M-18 -18H18V0Q18 15 0 22Q-18 15 -18 0Z',
    sign: 'M-11 -11H0V0H-11ZM0 0H11Q10 10 0 14Z',
  },
};

/** With no move, it is the mask of a veiled die. */
export function drawBadge(brush: Brush, move: Move | undefined): void {
  const { color, shape, sign } = move ? BADGES[move] : { color: '#383044', shape: ring(0, 0, 19), sign: '' };
  stroke(brush, INK, 7, shape);
  inked(brush, color, shape, 3, CHALK);
  fill(brush, fade(brush, -20, 20, '#ffffff30', '#00000030'), shape);
  if (move) fill(brush, '#fff', sign);
  else drawFigure(brush, EMBLEMS.mask, { x: 0, y: 0, size: 32, ink: '#fff', ground: color });
}

/** The three moves in a ring, each pointing at the one that it beats. */
export function drawReminder(brush: Brush): void {
  inked(brush, '#15101cb0', ring(0, 0, 52), 1.5, '#fff4e070');
  for (const [i, move] of MOVES.entries()) {
    const turn = (i * TURN) / MOVES.length;
    at(brush, { x: 30 * Math.sin(turn), y: -30 * Math.cos(turn), scale: 0.68 }, () => drawBadge(brush, move));
    at(brush, { turn: turn + TURN / 6 }, () => stroke(brush, CHALK, 2.6, 'M-8 -30Q0 -33 8 -30M3 -36L8 -30L1 -26'));
  }
}
