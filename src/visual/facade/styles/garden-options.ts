import { flag, oneOf } from '../../../core/options.ts';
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
  /** The shop's window swells into the street. The style gives one to any house that is wide enough. */
  bowWindow: styleOption({
    styles: ['garden'],
    schema: flag,
    fallback: false,
    needs: 'a "shop" with no plaque, in the garden style',
    when: ({ shop, hasPlaque }) => shop && !hasPlaque,
  }),
};
