import { smoothstep, TURN } from '../../../core/math.ts';
import { hash } from '../../../core/random.ts';
import { EMBLEMS } from '../../../visual/signs/emblems.ts';
import { drawFigure } from '../../../visual/signs/pen.ts';
import type { Die } from '../rules/combat.ts';
import { mustAnswer } from '../rules/opponent.ts';
import { dieOf, isStanding, ownerOf } from '../rules/queries.ts';
import { MOVES, type Move } from '../schema.ts';
import { YELLOW } from './draw-arrows.ts';
import { MIDDLE, placeDice } from './layout.ts';
import { type Brush, fade, fill, glow, INK, inked, letter, placed, ring, stroke } from './paint.ts';
import { isHidden, tellOdds } from './telling.ts';
import type { View } from './view.ts';

const ROLLING = 0.55;
const CUBE = 'M-17 -27H17Q27 -27 27 -17V17Q27 27 17 27H-17Q-27 27 -27 17V-17Q-27 -27 -17 -27Z';
const CUBE_COLOURS = {
  heroes: { top: '#fffaf0', bottom: '#e0d0b0', side: '#a8946c', figure: '#241a24' },
  foes: { top: '#4c4458', bottom: '#282230', side: '#18141e', figure: '#fff4e0' },
};

/** Each move has a shape and a sign as well as a colour, and none has an arrow's colour. */
const BADGES: Record<Move, { colour: string; shape: string; sign: string }> = {
  thrust: {
    colour: '#d03a48',
    shape: 'M0 -23L23 0L0 23L-23 0Z',
    sign: 'M0 -16L3.4 -9V4H8.5V7.4H2V14H-2V7.4H-8.5V4H-3.4V-9Z',
  },
  cut: {
    colour: '#1e9460',
    shape: ring(0, 0, 19),
    sign: 'M12 -12Q9 11 -13 11Q3 3 12 -12ZM4 -13Q-1 0 -13 3Q-4 -4 4 -13Z',
  },
  parry: {
    colour: '#8450d0',
    shape: 'M-18 -18H18V0Q18 15 0 22Q-18 15 -18 0Z',
    sign: 'M-11 -11H0V0H-11ZM0 0H11Q10 10 0 14Z',
  },
};

function drawBadge(brush: Brush, move: Move | undefined): void {
  const { colour, shape, sign } = move ? BADGES[move] : { colour: '#383044', shape: ring(0, 0, 19), sign: '' };
  stroke(brush, INK, 7, shape);
  inked(brush, colour, shape, 3, '#fff4e0');
  fill(brush, fade(brush, -20, 20, '#ffffff30', '#00000030'), shape);
  if (move) fill(brush, '#fff', sign);
  else drawFigure(brush, EMBLEMS.mask, { x: 0, y: 0, size: 32, ink: '#fff', ground: colour });
}

function drawDie(brush: Brush, view: View, die: Die, index: number): void {
  const { beat, sinceRoll, calm, time, grip } = view;
  const { side } = ownerOf(beat.combat, die.id);
  const colours = CUBE_COLOURS[side];
  const rolling = calm ? 0 : 1 - smoothstep(0, ROLLING - 0.2 * hash(index), sinceRoll);
  const isIdle = view.awaitsArrows && side === 'heroes' && !beat.combat.arrows.some(({ from }) => from === die.id);
  const isLit = [grip?.die, grip?.over, beat.acting?.from].includes(die.id);
  if (isLit || isIdle) glow(brush, 0, -18, isLit ? 66 : 52 + (calm ? 0 : 6 * Math.sin(time * 3)), '#fff2c8d0');

  placed(brush, { y: -21 - 26 * Math.sin(rolling * Math.PI), turn: -rolling * TURN, size: isLit ? 1.08 : 1 }, () => {
    placed(brush, { y: 4 }, () => inked(brush, colours.side, CUBE, 5));
    inked(brush, fade(brush, -27, 27, colours.top, colours.bottom), CUBE, 3, side === 'foes' ? '#b8a8c0' : INK);
    letter(brush, `${die.speed}`, { y: -3, size: 38, colour: colours.figure, face: view.version.digits });
  });
  placed(brush, { y: 25, size: 1 - rolling }, () => drawBadge(brush, isHidden(view, die) ? undefined : die.move));
}

/** Under a die of the other side: the odds of its clash, or of the one that the die in hand would force. */
function drawOdds(brush: Brush, view: View, die: Die): void {
  const { combat } = view.beat;
  if (!view.awaitsArrows || ownerOf(combat, die.id).side === 'heroes') return;
  const answered = combat.arrows.find(({ from }) => from === die.id)?.to;
  const held = view.grip && mustAnswer(dieOf(combat, view.grip.die), die) ? view.grip.die : undefined;
  const rival = answered ?? held;
  if (!rival) return;
  const [ground, colour] = answered ? [YELLOW, INK] : [INK, '#fff4e0'];
  inked(brush, ground, 'M-19 52H19a11 11 0 0 1 0 22H-19a11 11 0 0 1 0 -22Z', 3, colour);
  letter(brush, tellOdds(view, rival, die.id), { y: 64, size: 17, colour, face: view.version.digits });
}

/** The three moves in a ring, each pointing at the one that it beats. */
function drawReminder(brush: Brush): void {
  inked(brush, '#15101cb0', ring(0, 0, 52), 1.5, '#fff4e070');
  for (const [i, move] of MOVES.entries()) {
    const turn = (i * TURN) / MOVES.length;
    placed(brush, { x: 30 * Math.sin(turn), y: -30 * Math.cos(turn), size: 0.68 }, () => drawBadge(brush, move));
    placed(brush, { turn: turn + TURN / 6 }, () =>
      stroke(brush, '#fff4e0', 2.6, 'M-8 -30Q0 -33 8 -30M3 -36L8 -30L1 -26'),
    );
  }
}

export function drawDice(brush: Brush, view: View): void {
  const { combat, acting, entry } = view.beat;
  if (combat.ending) return;
  for (const [index, [id, [x, y]]] of [...placeDice(combat)].entries()) {
    const isActing = id === acting?.from || (entry?.type === 'clash' && id === acting?.to);
    const isOut = (combat.spent.includes(id) && !isActing) || !isStanding(ownerOf(combat, id));
    placed(brush, { x, y, size: isOut ? 0.7 : 1, alpha: isOut ? 0.45 : 1 }, () => {
      drawDie(brush, view, dieOf(combat, id), index);
      drawOdds(brush, view, dieOf(combat, id));
    });
  }
  if (view.awaitsArrows) placed(brush, { x: MIDDLE, y: 478, size: 0.9 }, () => drawReminder(brush));
}
