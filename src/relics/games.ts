import type { GameName } from '../core/game-names.ts';
import type { Game } from './game.ts';

const GAMES = import.meta.glob<{ game: Game }>('./{souffle,passe,automate}/index.ts');

/** Fetches one game's code, which no other game pays for. */
export const loadGame = async (name: GameName): Promise<Game> => (await GAMES[`./${name}/index.ts`]()).game;
