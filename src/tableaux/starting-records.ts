/** By year and by game, the three records of each house. */
export const RECORDS = {
  1350: { souffle: [4200, 3150, 1800], passe: [980, 760, 430], automate: [2600, 1940, 1210] },
  1520: { souffle: [4650, 3300, 1950], passe: [1040, 820, 470], automate: [2840, 2100, 1330] },
  1680: { souffle: [5100, 3720, 2050], passe: [1120, 870, 510], automate: [3020, 2260, 1400] },
  1860: { souffle: [5420, 3900, 2140], passe: [1180, 900, 540], automate: [3260, 2410, 1380] },
  1900: { souffle: [5780, 4100, 2230], passe: [1240, 950, 560], automate: [3480, 2570, 1460] },
  1984: { souffle: [6100, 4380, 2360], passe: [1310, 990, 600], automate: [3690, 2700, 1520] },
  2126: { souffle: [6440, 4600, 2480], passe: [1380, 1040, 630], automate: [3880, 2840, 1600] },
};
