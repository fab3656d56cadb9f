/** Brings what an earlier release wrote up to date. The file has our spelling, but is not yet validated. */
export const migrate = (file: object): object => file;
