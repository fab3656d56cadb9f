/** What the clocks show where no visitor gives the time. */
export const TEN_PAST_TEN = 10 + 10 / 60;
