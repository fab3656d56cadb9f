import { propsOf } from '../../street/prop-kinds.ts';
import { gothic, medieval } from '../../visual/facade/styles/medieval.ts';
import { creatorOf, type Manifest } from '../manifest.ts';
import { RUE_DES_LANTERNES } from './data.ts';
import { RECIPE } from './recipe.ts';
import { SOUND } from './sound.ts';
import { THEME } from './theme.ts';
import { WORDS } from './words.ts';

const OWN_PROPS = import.meta.glob<object>('./props/**/*.ts', { eager: true });

export const ERA: Manifest = {
  theme: THEME,
  recipe: RECIPE,
  sound: SOUND,
  words: WORDS,
  file: RUE_DES_LANTERNES,
  styles: { medieval, gothic },
  props: propsOf(...Object.values(OWN_PROPS)),
};

/** Tableau I: the Rue des Lanternes, on a night of 1350, from z -20 to 20. */
export const createStreet = creatorOf(ERA);
