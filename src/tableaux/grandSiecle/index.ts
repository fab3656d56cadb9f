import * as laterProps from '../../street/later-props.ts';
import { propsOf } from '../../street/prop-kinds.ts';
import { classical } from '../../visual/facade/styles/classical.ts';
import { creatorOf, type Manifest } from '../manifest.ts';
import { RUE_DU_ROI_SOLEIL } from './data.ts';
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
  file: RUE_DU_ROI_SOLEIL,
  centre: 80,
  styles: { classical },
  props: propsOf(laterProps, ...Object.values(OWN_PROPS)),
};

/** Tableau III: the Rue du Roi-Soleil, on a clear morning of 1680, from z 60 to 100. */
export const createStreet3 = creatorOf(ERA);
