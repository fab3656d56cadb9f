import type { GameName } from '../core/game-names.ts';
import type { Game } from './game.ts';

const GAMES: Record<GameName, () => Promise<{ game: Game }>> = {
  souffle: () => import('./souffle/index.ts'),
  passe: () => import('./passe/index.ts'),
  automate: () => import('./automate/index.ts'),
};

/** Fetches one game's code, which no other game pays for. */
export const loadGame = async (name: GameName): Promise<Game> => (await GAMES[name]()).game;
