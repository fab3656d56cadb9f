/** The games that a Relic may hold. Streets name them, and `src/relics` plays them. */
export const GAME_NAMES = ['souffle', 'passe', 'automate'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const GAME_TITLES: Record<GameName, string> = {
  souffle: 'Le Souffle',
  passe: 'La Passe d’armes',
  automate: 'L’Automate',
};

/** A Relic that names no game holds the one that its id starts with, or else the first. */
export const gameOf = ({ id, game }: { id: string; game?: GameName }): GameName =>
  game ?? GAME_NAMES.find((name) => id.startsWith(name)) ?? GAME_NAMES[0];
