import type { Brush } from '../../drawing/brush.ts';
import { blend } from '../../drawing/colors.ts';
import type { Box } from '../../drawing/glass.ts';
import { BUY_KEY, NOTE, TURN_KEY } from './layout.ts';
import type { Show } from './show.ts';
import type { Studio } from './studio.ts';

function turnLabel({ phrases }: Studio, { machine }: Show): string {
  const { phase, state } = machine;
  if (state.freeSpins) return phrases.freeSpins(state.freeSpins);
  return phase === 'playing' ? phrases.hurry : phrases.turn;
}

function drawReading(brush: Brush, studio: Studio, { x, y, width }: Box, [name, value]: [string, string]): void {
  studio.letter(brush, name, { x, y: y - 13, size: 15, width: width - 18 });
  studio.letter(brush, value, { x, y: y + 9, size: 26, width: width - 18, ink: studio.palette.accent });
}

/** The bottom row. The buttons that lie over it are transparent. */
export function drawKeys(brush: Brush, studio: Studio, show: Show, note: [string, string]): void {
  const { palette, phrases, version } = studio;
  const { accent, ground, ink, sky } = palette;
  const ready = show.machine.phase === 'ready';
  drawReading(brush, studio, NOTE, note);
  studio.plate(brush, TURN_KEY, ready ? accent : ground);
  studio.letter(brush, turnLabel(studio, show), { ...TURN_KEY, size: 28, width: 116, ink: ready ? ground : ink });

  if (!version.bonusBuy) {
    drawReading(brush, studio, BUY_KEY, [phrases.scored, `${show.earned}`]);
    return;
  }
  const lettering = { x: BUY_KEY.x, width: 84, ink: show.canBuy ? ink : blend(ground, ink, 0.45) };
  studio.plate(brush, BUY_KEY, show.canBuy ? sky : ground);
  studio.letter(brush, phrases.buy, { ...lettering, y: BUY_KEY.y - 9, size: 22 });
  studio.letter(brush, phrases.notches(version.bonusBuy.notches), { ...lettering, y: BUY_KEY.y + 12, size: 15 });
}
