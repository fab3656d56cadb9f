import * as laterProps from '../../street/later-props.ts';
import { propsOf } from '../../street/prop-kinds.ts';
import { haussmann } from '../../visual/facade/styles/haussmann.ts';
import { nouveau } from '../../visual/facade/styles/nouveau.ts';
import { creatorOf, type Manifest } from '../manifest.ts';
import { BOULEVARD_DES_LUMIERES } from './data.ts';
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
  file: BOULEVARD_DES_LUMIERES,
  centre: 160,
  styles: { haussmann, nouveau },
  props: propsOf(laterProps, ...Object.values(OWN_PROPS)),
};

/** Tableau V: the Boulevard des Lumières, at sunset in 1900, from z 140 to 180. */
export const createStreet5 = creatorOf(ERA);
