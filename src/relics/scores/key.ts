/** Alone in its module: the walk looks under this key before it fetches anything else of the scores. */
export const SCORES_KEY = 'ls7h.scores';
