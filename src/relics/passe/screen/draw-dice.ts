import { smoothstep, TURN } from '../../../core/math.ts';
import { hash } from '../../../core/random.ts';
import { fade } from '../../../visual/signs/pen.ts';
import { at, type Brush, stroke } from '../../drawing/brush.ts';
import { legible, letter } from '../../drawing/lettering.ts';
import type { Die } from '../rules/combat.ts';
import { mustAnswer } from '../rules/opponent.ts';
import { dieOf, isStanding, ownerOf } from '../rules/queries.ts';
import { YELLOW } from './draw-arrows.ts';
import { drawBadge, drawReminder } from './draw-moves.ts';
import { MIDDLE, placeDice } from './layout.ts';
import { CHALK, glow, INK, inked } from './paint.ts';
import { isHidden, tellOdds } from './telling.ts';
import { characterOf, type View } from './view.ts';

/** Seconds. */
const ROLLING = 0.55;
const CUBE = 'M-17 -27H17Q27 -27 27 -17V17Q27 27 17 27H-17Q-27 27 -27 17V-17Q-27 -27 -17 -27Z';
const PILL = 'M-19 -11H19a11 11 0 0 1 0 22H-19a11 11 0 0 1 0 -22Z';
const ODDS_SIZE = 17;
const CUBE_COLORS = {
  heroes: { top: '#fffaf0', bottom: '#e0d0b0', side: '#a8946c', figure: '#241a24' },
  foes: { top: '#4c4458', bottom: '#282230', side: '#18141e', figure: CHALK },
};

function drawDie(brush: Brush, view: View, die: Die, index: number): void {
  const { beat, sinceRoll, calm, time, grip } = view;
  const { side } = ownerOf(beat.combat, die.id);
  const colors = CUBE_COLORS[side];
  const rolling = calm ? 0 : 1 - smoothstep(0, ROLLING - 0.2 * hash(index), sinceRoll);
  const isIdle = view.awaitsArrows && side === 'heroes' && !beat.combat.arrows.some(({ from }) => from === die.id);
  const isLit = [grip?.die, grip?.over, beat.acting?.from].includes(die.id);
  if (isLit || isIdle) glow(brush, 0, -18, isLit ? 66 : 52 + (calm ? 0 : 6 * Math.sin(time * 3)), '#fff2c8d0');

  at(brush, { y: -21 - 26 * Math.sin(rolling * Math.PI), turn: -rolling * TURN, scale: isLit ? 1.08 : 1 }, () => {
    at(brush, { y: 4 }, () => inked(brush, colors.side, CUBE, 5));
    inked(brush, fade(brush, -27, 27, colors.top, colors.bottom), CUBE, 3, side === 'foes' ? '#b8a8c0' : INK);
    letter(brush, `${die.speed}`, { y: -3, size: 38, color: colors.figure, face: view.version.digits });
  });
  at(brush, { y: 25, scale: 1 - rolling }, () => drawBadge(brush, isHidden(view, die) ? undefined : die.move));
}

/** Under a die of the other side: the odds of its clash, or of the one that the die in hand would force. */
function drawOdds(brush: Brush, view: View, die: Die): void {
  const { combat } = view.beat;
  if (!view.awaitsArrows || ownerOf(combat, die.id).side === 'heroes') return;
  const answered = combat.arrows.find(({ from }) => from === die.id)?.to;
  const held = view.grip && mustAnswer(dieOf(combat, view.grip.die), die) ? view.grip.die : undefined;
  const rival = answered ?? held;
  if (!rival) return;
  const [ground, color] = answered ? [YELLOW, INK] : [INK, CHALK];
  const scale = legible(brush, ODDS_SIZE) / ODDS_SIZE;
  at(brush, { y: 67, scale }, () => inked(brush, ground, PILL, 3, color));
  letter(brush, tellOdds(view, rival, die.id), { y: 68, size: ODDS_SIZE, color, face: view.version.digits });
}

/** A band in each fighter's colour runs behind that fighter's dice. */
function drawBands(brush: Brush, view: View): void {
  const { combat } = view.beat;
  for (const fighter of combat.fighters.filter(isStanding)) {
    const own = [...placeDice(combat)].filter(([die]) => ownerOf(combat, die) === fighter).map(([, place]) => place);
    if (own.length === 0) continue;
    const { cloth, trim } = characterOf(view, fighter).look;
    const [[left, y], [right]] = [own[0], own[own.length - 1]];
    const band = `M${left - 24} ${y - 33}H${right + 24}l11 12l-11 12H${left - 24}l-11 -12Z`;
    stroke(brush, INK, 6, band);
    inked(brush, cloth, band, 3, trim);
  }
}

export function drawDice(brush: Brush, view: View): void {
  const { combat, acting, entry } = view.beat;
  if (combat.ending) return;
  drawBands(brush, view);
  for (const [index, [id, [x, y]]] of [...placeDice(combat)].entries()) {
    const isActing = id === acting?.from || (entry?.type === 'clash' && id === acting?.to);
    const isOut = (combat.spent.includes(id) && !isActing) || !isStanding(ownerOf(combat, id));
    at(brush, { x, y, scale: isOut ? 0.7 : 1, alpha: isOut ? 0.45 : 1 }, () => {
      drawDie(brush, view, dieOf(combat, id), index);
      drawOdds(brush, view, dieOf(combat, id));
    });
  }
  if (view.awaitsArrows) at(brush, { x: MIDDLE, y: 478, scale: 0.9 }, () => drawReminder(brush));
}
