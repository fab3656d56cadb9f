import { THEMES } from './themes.ts';

/** An era is named by its theme. Whatever has one of something for each is a `Record<Era, …>`. */
export type Era = keyof typeof THEMES;
/** From the earliest. */
export const ERAS = Object.keys(THEMES) as Era[];
