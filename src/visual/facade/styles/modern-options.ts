import { tint } from '../../palette.ts';
import { styleOption } from '../style-option.ts';

export const MODERN_OPTIONS = {
  /** Of the neon over its shop. */
  neonColor: styleOption({
    styles: ['modern', 'refaced'],
    schema: tint,
    fallback: 'neonPink',
    needs: 'the modern or the refaced style',
  }),
};
