import { gameOf } from '../../core/game-names.ts';
import { openCabinet } from '../../relics/cabinet/open-cabinet.ts';
import type { OpenCabinet } from '../../relics/cabinet/options.ts';
import { relicEraOf } from '../../relics/eras.ts';
import type { Relic } from '../../street/street-file.ts';
import { THEMES } from '../../tableaux/themes.ts';
import type { WalkParameters } from '../boot/parameters.ts';
import { createCues } from '../sound/cues.ts';
import type { Interface } from '../ui/interface.ts';
import type { Records } from './records.ts';

interface Visit {
  ui: Interface;
  /** The journey's. */
  records: Records;
  parameters: Pick<WalkParameters, 'manual' | 'seed'>;
  calm: boolean;
  onClose(): void;
}

/** Opens the cabinet of a Relic of the current street. This module brings the cabinet: import it on demand. */
export async function playRelic(relic: Relic, { ui, records, parameters, calm, onClose }: Visit): Promise<OpenCabinet> {
  const engraver = await records.load();
  ui.signal.throwIfAborted();
  const { era } = records.current.street;
  const open = new AbortController();
  const modal = !ui.root.matches('.guest');
  const cabinet = openCabinet({
    parent: ui.root,
    modal,
    game: gameOf(relic),
    era: relicEraOf(era),
    typeface: THEMES[era].typeface,
    board: engraver.boardOf(relic),
    book: engraver.book,
    calm,
    seed: () => (parameters.manual ? (parameters.seed ?? 0) : crypto.getRandomValues(new Uint32Array(1))[0]),
    sound: createCues(ui.settings, open.signal),
    reload: modal ? () => location.reload() : undefined,
    onClose() {
      open.abort();
      if (!modal) ui.root.focus();
      onClose();
    },
  });
  ui.signal.addEventListener('abort', () => cabinet.close(), { signal: open.signal });
  return cabinet;
}
