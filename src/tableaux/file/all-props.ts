import { STREET as FORGES } from '../forges/index.ts';
import { STREET as JARDINS } from '../jardins/index.ts';
import { STREET as LANTERNES } from '../lanternes/index.ts';
import { STREET as LUMIERES } from '../lumieres/index.ts';
import { STREET as NEONS } from '../neons/index.ts';
import { STREET as PERSPECTIVES } from '../perspectives/index.ts';
import { KIT_PROPS, type PropKinds } from '../prop-kinds.ts';
import { STREET as ROI_SOLEIL } from '../roi-soleil/index.ts';

/** Every prop by its `kind`: a street file may use those of any era. */
export const ALL_PROPS: PropKinds = Object.assign(
  {},
  KIT_PROPS,
  ...[LANTERNES, PERSPECTIVES, ROI_SOLEIL, FORGES, LUMIERES, NEONS, JARDINS].map(({ props }) => props),
);
