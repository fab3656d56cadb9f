import { changeTheme, type Theme, type ThemeOptions } from '../visual/theme.ts';
import { byEra, type Era } from './tableaux.ts';

/** The theme of each era. A street file names one as its `era`. Using these brings none of the eras' other code. */
export const THEMES = byEra(import.meta.glob<Theme>('./*/theme.ts', { eager: true, import: 'THEME' }));

export const isEra = (name: string | undefined): name is Era => name !== undefined && Object.hasOwn(THEMES, name);

/** An era's theme with some keys changed. An `id` that names another era starts from that one's theme. */
export const eraTheme = (era: Era, changes?: ThemeOptions): Theme =>
  changes ? changeTheme(THEMES[isEra(changes.id) ? changes.id : era], changes) : THEMES[era];
