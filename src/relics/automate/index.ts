import type { Game } from '../game.ts';
import type { AutomateVersion } from './schema.ts';
import { openScreen } from './screen/screen.ts';
import { explain } from './screen/words.ts';
import { VERSIONS } from './versions/index.ts';

export const game: Game<AutomateVersion> = { versions: VERSIONS, explain, open: openScreen };
