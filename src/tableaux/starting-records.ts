/** By year and by game, the three records of each house. Written by `npm run records`, from the bots' play. */
export const RECORDS = {
  1350: { souffle: [11865, 6750, 3519], passe: [5905, 3593, 1965], automate: [2190, 1590, 1250] },
  1520: { souffle: [11949, 6640, 1921], passe: [5985, 2261, 225], automate: [3810, 2200, 1095] },
  1680: { souffle: [14389, 10306, 4554], passe: [6500, 3701, 2715], automate: [1660, 1120, 890] },
  1860: { souffle: [11991, 7998, 2742], passe: [7665, 4215, 2145], automate: [6590, 4061, 2211] },
  1900: { souffle: [10446, 5726, 2386], passe: [6550, 5475, 2929], automate: [3120, 1985, 1140] },
  1984: { souffle: [13397, 9364, 7001], passe: [6775, 3465, 1946], automate: [4820, 3660, 2122] },
  2126: { souffle: [12752, 10783, 5262], passe: [6290, 3293, 1740], automate: [2565, 1800, 1070] },
};
