import { USUAL_LENGTH } from '../../street/file/limits.ts';
import type { Version } from '../draft/version.ts';
import type { Words } from './words.ts';

const joined = (...parts: unknown[]): string => parts.filter((part) => part !== undefined).join(' · ');

const timeOf = ({ at }: Version, { language }: Words): string | undefined =>
  at === undefined ? at : new Date(at).toLocaleString(language, { dateStyle: 'short', timeStyle: 'medium' });

/** A title for each draft. Those that would share one are told apart by their time, or else by their age. */
export function titlesOf(drafts: readonly Version[], words: Words): string[] {
  const toldApart = (titles: string[], by: (rank: number) => unknown): string[] =>
    titles.map((title, rank) =>
      titles.indexOf(title) === titles.lastIndexOf(title) ? title : joined(title, by(rank)),
    );
  const plain = drafts.map(({ street: { name, era, seed } }) => joined(name, words.eraTitle(era), seed));
  const timed = toldApart(plain, (rank) => timeOf(drafts[rank], words));
  return toldApart(timed, (rank) => `#${drafts.length - rank}`);
}

export function detailsOf(draft: Version, words: Words): string {
  const { plan, length = plan ? undefined : USUAL_LENGTH, buildings, props } = draft.street;
  return joined(
    timeOf(draft, words),
    plan && words.choice(typeof plan === 'string' ? plan : 'drawn'),
    length && `${words.number(length)} m`,
    buildings && words.howMany.buildings(buildings.length),
    props && words.howMany.props(props.length),
  );
}
