import { count, flag } from '../../../core/options.ts';
import { styleOption } from '../style-option.ts';

export const CLASSICAL_OPTIONS = {
  /** How many equal bays a front has. */
  pilasterBays: styleOption({
    styles: ['renaissance', 'classical', 'industrial', 'haussmann', 'nouveau', 'modern', 'refaced', 'garden'],
    schema: count(1, 20),
    fallback: 3,
    needs: 'windows in its front, in a style from 1520 on',
    when: ({ style, upper, shop, zinc, dormer }) =>
      upper || !shop || style === 'renaissance' || style === 'classical' || (zinc && dormer),
  }),
  /** Along the edge of a mansard. */
  balustrade: styleOption({
    styles: ['classical', 'haussmann', 'refaced'],
    schema: flag,
    fallback: false,
    needs: 'a mansard with no gable: classical, haussmann or refaced',
    when: ({ zinc, roof }) => zinc || roof !== 'gable',
  }),
};
