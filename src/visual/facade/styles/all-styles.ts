import type { House } from '../options.ts';
import type { FacadeStyle } from '../style.ts';
import { classical, renaissance } from './classical.ts';
import { garden } from './garden.ts';
import { haussmann } from './haussmann.ts';
import { industrial } from './industrial.ts';
import { gothic, medieval } from './medieval.ts';
import { modern } from './modern.ts';
import { nouveau } from './nouveau.ts';
import { refaced } from './refaced.ts';

export const ALL_STYLES: Record<House['style'], FacadeStyle> = {
  medieval,
  gothic,
  renaissance,
  classical,
  industrial,
  haussmann,
  nouveau,
  modern,
  refaced,
  garden,
};
