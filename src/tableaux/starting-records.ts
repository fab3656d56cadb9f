/** By year and by game, the three records of each house. Written by `npm run records`, from the bots' play. */
export const RECORDS = {
  1350: { souffle: [9805, 8363, 5893], passe: [5905, 3593, 1965], automate: [2190, 1590, 1250] },
  1520: { souffle: [11577, 7630, 4639], passe: [5985, 2261, 225], automate: [2090, 1440, 1210] },
  1680: { souffle: [13655, 11460, 8436], passe: [6250, 3806, 2730], automate: [1660, 1120, 890] },
  1860: { souffle: [8900, 7530, 5368], passe: [7665, 4215, 2145], automate: [6590, 4061, 2211] },
  1900: { souffle: [9225, 6694, 5317], passe: [6550, 5475, 2929], automate: [3120, 1985, 1140] },
  1984: { souffle: [10840, 10505, 8181], passe: [6775, 3465, 1946], automate: [4820, 3660, 2122] },
  2126: { souffle: [11674, 9876, 7059], passe: [6290, 3293, 1740], automate: [2565, 1800, 1070] },
};
