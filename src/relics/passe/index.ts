import type { Game } from '../game.ts';
import type { Passe } from './schema.ts';
import { openScreen } from './screen/screen.ts';
import { WORDS } from './screen/words.ts';
import { VERSIONS } from './versions/index.ts';

export const game: Game<Passe> = {
  versions: VERSIONS,
  explain: (version, language) => [`${WORDS[language].goal} ${version.twist[language]}`, ...WORDS[language].howTo],
  open: openScreen,
};
