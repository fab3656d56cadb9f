import type { Object3D } from 'three';
import { composeStreet } from '../../street/compose-street.ts';
import { LATER_PROPS } from '../../street/later-props.ts';
import { byKind } from '../../street/prop-kinds.ts';
import type { Street, StreetOptions } from '../../street/street.ts';
import { classical } from '../../visual/facade/styles/classical.ts';
import type { Theme } from '../../visual/theme.ts';
import type { Manifest } from '../manifest.ts';
import { RUE_DU_ROI_SOLEIL } from './data.ts';
import { makeBarrow } from './props/barrow.ts';
import { makeBasin } from './props/basin.ts';
import { makeBower } from './props/bower.ts';
import { makeCoach, makeSedanChair } from './props/carriages.ts';
import { makeCauseway, makeSunPaving } from './props/causeway.ts';
import { makeCherryTree } from './props/cherry-tree.ts';
import { makeGarland, makeStandard } from './props/festivities.ts';
import { makeGrille } from './props/grille.ts';
import { makeKnotGarden } from './props/knot-garden.ts';
import { makeLimeTree } from './props/lime-tree.ts';
import { makeCanal, makePalace } from './props/park.ts';
import { makeParterre } from './props/parterre.ts';
import { makeClockPavilion } from './props/pavilion.ts';
import { makePeacock } from './props/peacock.ts';
import { makePool } from './props/pool.ts';
import { makeIronScreen } from './props/screen.ts';
import { makeTurret } from './props/turret.ts';
import { RECIPE } from './recipe.ts';
import { SOUND } from './sound.ts';
import { THEME } from './theme.ts';
import { WORDS } from './words.ts';

export const ERA: Manifest = {
  theme: THEME,
  recipe: RECIPE,
  sound: SOUND,
  words: WORDS,
  file: RUE_DU_ROI_SOLEIL,
  centre: 80,
  styles: { classical },
  props: byKind([
    ...LATER_PROPS,
    makeBarrow,
    makeBasin,
    makeBower,
    makeCanal,
    makeCauseway,
    makeCherryTree,
    makeClockPavilion,
    makeCoach,
    makeGarland,
    makeGrille,
    makeIronScreen,
    makeKnotGarden,
    makeLimeTree,
    makePalace,
    makeParterre,
    makePeacock,
    makePool,
    makeSedanChair,
    makeStandard,
    makeSunPaving,
    makeTurret,
  ]),
};

/** Tableau III: the Rue du Roi-Soleil, on a clear morning of 1680, from z 60 to 100. */
export const createStreet3 = (scene: Object3D, theme: Theme = THEME, options?: StreetOptions): Street =>
  composeStreet(scene, theme, ERA, options);
