import { oneOf } from '../../../core/options.ts';
import { styleOption } from '../style-option.ts';

export const FRONT_NAMES = ['terraces', 'nave', 'rotunda', 'cabins', 'hulls', 'shells', 'steps'] as const;

export const GARDEN_OPTIONS = {
  /** What the house is like above its shop. The style draws one at random. */
  front: styleOption({
    styles: ['garden'],
    schema: oneOf(FRONT_NAMES),
    fallback: 'terraces',
    needs: 'the garden style',
  }),
};
