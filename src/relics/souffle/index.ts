import type { Game } from '../game.ts';
import type { SouffleVersion } from './schema.ts';
import { SouffleScreen } from './screen/screen.ts';
import { WORDS } from './screen/words.ts';
import { VERSIONS } from './versions/index.ts';

export const game: Game<SouffleVersion> = {
  versions: VERSIONS,
  explain: (version, language, device) => WORDS[language].explain(version, device),
  open: (cabinet, version) => new SouffleScreen(cabinet, version),
};
