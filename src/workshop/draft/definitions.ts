import { remember } from '../../core/remember.ts';
import { finish, type Steps } from '../../core/steps.ts';
import type { StreetDefinition } from '../../street/compose-street.ts';
import { loadInSteps } from '../../street/file/load-street.ts';
import type { StreetSource } from '../../street/file/read-street.ts';
import type { StreetFile } from '../../street/street-file.ts';
import { type TownSite, townSiteOf } from '../../street/town/site.ts';

// A draft never changes, so what it generates is worked out once.
const definitions = new WeakMap<StreetFile, StreetDefinition>();

/** `source` is the text that the draft was read from, which gives its mistakes their lines. */
export function* define(draft: StreetFile, source: StreetSource = draft): Steps<StreetDefinition> {
  const definition = definitions.get(draft) ?? (yield* loadInSteps(source));
  definitions.set(draft, definition);
  return definition;
}

/** The whole street that a draft stands for. */
export const wholeOf = (draft: StreetFile): StreetFile => finish(define(draft)).file;

export const wholeIfKnown = (draft: StreetFile): StreetFile | undefined => definitions.get(draft)?.file;

// Whatever changes a town's houses gives it another plan.
const sites = new WeakMap<object, TownSite>();

/** Lays out a file's plan, if it has ways of its own. Throws a `StreetError` for one that cannot be mended. */
export function siteOf({ plan, buildings, ground }: StreetFile): TownSite | undefined {
  return typeof plan === 'object' ? remember(sites, plan, () => townSiteOf({ plan, buildings, ground })) : undefined;
}
