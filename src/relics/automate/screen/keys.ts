import type { Brush } from '../../../visual/textures/drawn-texture.ts';
import { BUY_KEY, NOTE, TURN_KEY } from './layout.ts';
import { blend } from './paint.ts';
import type { Show } from './show.ts';
import type { Studio } from './studio.ts';

function turnLabel({ phrases }: Studio, { machine }: Show): string {
  const { phase, state } = machine;
  if (state.freeSpins) return phrases.freeSpins(state.freeSpins);
  return phase === 'playing' ? phrases.hurry : phrases.turn;
}

/** The bottom row. The buttons that lie over it are transparent. */
export function drawKeys(brush: Brush, studio: Studio, show: Show, note: string): void {
  const { palette, phrases, version } = studio;
  const { accent, ground, ink } = palette;
  const ready = show.machine.phase === 'ready';
  studio.letter(brush, note, { ...NOTE, size: 21, width: NOTE.width - 18 });
  studio.plate(brush, TURN_KEY, ready ? accent : ground);
  studio.letter(brush, turnLabel(studio, show), { ...TURN_KEY, size: 28, width: 116, ink: ready ? ground : ink });

  if (!version.bonusBuy) {
    studio.recess(brush, BUY_KEY);
    studio.letter(brush, phrases.points(show.earned), { ...BUY_KEY, size: 21, width: BUY_KEY.width - 18 });
    return;
  }
  const lettering = { x: BUY_KEY.x, width: 84, ink: show.canBuy ? ink : blend(ground, ink, 0.45) };
  studio.plate(brush, BUY_KEY, show.canBuy ? blend(ground, accent, 0.22) : ground);
  studio.letter(brush, phrases.buy, { ...lettering, y: BUY_KEY.y - 9, size: 22 });
  studio.letter(brush, phrases.notches(version.bonusBuy.notches), { ...lettering, y: BUY_KEY.y + 12, size: 15 });
}
