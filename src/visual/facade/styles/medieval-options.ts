import { keyOf, oneOf } from '../../../core/options.ts';
import { BRACINGS } from '../elements/framing.ts';
import { styleOption } from '../style-option.ts';

export const MEDIEVAL_OPTIONS = {
  /** The pattern of the timbers between the posts. */
  bracing: styleOption({
    styles: ['medieval', 'gothic'],
    schema: keyOf(BRACINGS),
    fallback: 'cross',
    needs: 'an upper storey of "timber", in the medieval or the gothic style',
    when: ({ timber, upper }) => timber && upper,
  }),
  /** Which edge of the roof faces the street. Only the industrial style has saw teeth. */
  roof: styleOption({
    styles: ['medieval', 'gothic', 'renaissance', 'classical', 'industrial'],
    schema: oneOf(['eaves', 'gable', 'sawtooth']),
    fallback: 'eaves',
    needs: 'a style from before 1900',
  }),
};
