import type { Game } from '../game.ts';
import { takeSave } from './keep-tournament.ts';
import type { Passe } from './schema.ts';
import { openScreen } from './screen/screen.ts';
import { WORDS } from './screen/words.ts';
import { VERSIONS } from './versions/index.ts';

export const game: Game<Passe> = {
  versions: VERSIONS,
  explain(version, language, device) {
    const { goal, howTo, controls } = WORDS[language];
    return [`${goal} ${version.twist[language]}`, ...howTo, controls[device]];
  },
  canResume: (drawer, version) => takeSave(drawer, version) !== undefined,
  open: openScreen,
};
