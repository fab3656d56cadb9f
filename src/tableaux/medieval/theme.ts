import { DEFAULT_THEME } from '../../visual/theme.ts';

export const THEME = DEFAULT_THEME;
