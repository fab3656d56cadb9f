import * as laterProps from '../../street/later-props.ts';
import { propsOf } from '../../street/prop-kinds.ts';
import { garden } from '../../visual/facade/styles/garden.ts';
import { medieval } from '../../visual/facade/styles/medieval.ts';
import { creatorOf, type Manifest } from '../manifest.ts';
import { RUE_DES_JARDINS } from './data.ts';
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
  file: RUE_DES_JARDINS,
  centre: 240,
  styles: { garden, medieval },
  props: propsOf(laterProps, ...Object.values(OWN_PROPS)),
};

/** Tableau VII: the Rue des Jardins, at first light after snow in 2126, from z 220 to 260. */
export const createStreet7 = creatorOf(ERA);
