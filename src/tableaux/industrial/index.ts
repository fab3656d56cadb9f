import * as laterProps from '../../street/later-props.ts';
import { propsOf } from '../../street/prop-kinds.ts';
import { makeSpill } from '../../visual/decor/plants/spill.ts';
import { industrial } from '../../visual/facade/styles/industrial.ts';
import { makeHuddle } from '../../visual/landmarks/skyline/huddle.ts';
import { creatorOf, type Manifest } from '../manifest.ts';
import { RUE_DES_FORGES } from './data.ts';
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
  file: RUE_DES_FORGES,
  centre: 120,
  styles: { industrial },
  props: propsOf(laterProps, { makeHuddle, makeSpill }, ...Object.values(OWN_PROPS)),
};

/** Tableau IV: the Rue des Forges, on a smoky afternoon of 1860, from z 100 to 140. */
export const createStreet4 = creatorOf(ERA);
