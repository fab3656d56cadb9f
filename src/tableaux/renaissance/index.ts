import { propsOf } from '../../street/prop-kinds.ts';
import { makeSpill } from '../../visual/decor/plants/spill.ts';
import { renaissance } from '../../visual/facade/styles/classical.ts';
import { makeHuddle } from '../../visual/landmarks/skyline/huddle.ts';
import { creatorOf, type Manifest } from '../manifest.ts';
import { RUE_DES_PERSPECTIVES } from './data.ts';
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
  file: RUE_DES_PERSPECTIVES,
  centre: 40,
  styles: { renaissance },
  props: propsOf({ makeHuddle, makeSpill }, ...Object.values(OWN_PROPS)),
};

/** Tableau II: the Rue des Perspectives, at dawn in 1520, from z 20 to 60. */
export const createStreet2 = creatorOf(ERA);
