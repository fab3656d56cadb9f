import * as laterProps from '../../street/later-props.ts';
import { propsOf } from '../../street/prop-kinds.ts';
import { makeSpill } from '../../visual/decor/plants/spill.ts';
import { modern } from '../../visual/facade/styles/modern.ts';
import { refaced } from '../../visual/facade/styles/refaced.ts';
import { makeHuddle } from '../../visual/landmarks/skyline/huddle.ts';
import { creatorOf, type Manifest } from '../manifest.ts';
import { RUE_DES_NEONS } from './data.ts';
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
  file: RUE_DES_NEONS,
  centre: 200,
  styles: { modern, refaced },
  props: propsOf(laterProps, { makeHuddle, makeSpill }, ...Object.values(OWN_PROPS)),
};

/** Tableau VI: the Rue des Néons, in the rain at the blue hour in 1984, from z 180 to 220. */
export const createStreet6 = creatorOf(ERA);
