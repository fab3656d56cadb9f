import type { AutomateVersion } from '../schema.ts';
import { createDial } from './dial.ts';
import { createReels } from './reels.ts';
import type { Template } from './template.ts';

export const templateOf = (version: AutomateVersion): Template =>
  version.template.kind === 'dial' ? createDial(version) : createReels(version, version.template);
