import type { Mistake } from '../../street/file/street-error.ts';
import type { Words } from './words.ts';

/** The kit's sentences that an edit in the workshop can bring about, and the French for each. */
const FRENCH: [RegExp, string][] = [
  [/^must be at most (\S+) in a house (\S+) wide$/, 'au plus $1 pour une maison large de $2 m'],
  [/^must be at most (\S+) in a house (\S+) high$/, 'au plus $1 pour une maison haute de $2 m'],
  [/^must be at most (\S+) in a house (\S+) high, with this door$/, 'au plus $1 pour $2 m de haut, avec cette porte'],
  [/^must be at least (\S+) to hold a shop beside this door$/, 'au moins $1 m pour loger une devanture et cette porte'],
  [/^must be \S+ in a house of one storey$/, 'impossible dans une maison sans étage'],
  [/^expected a number from (\S+) to (\S+)$/, 'il faut un nombre de $1 à $2'],
  [/^expected a whole number from (\S+) to (\S+)$/, 'il faut un nombre entier de $1 à $2'],
  [/^expected a text of at most (\S+) characters$/, '$1 caractères au plus'],
  [/^this house overlaps (\S+) by (\S+) m$/, 'cette maison empiète de $2 m sur $1'],
  [/^(\S+) has the same id$/, '$1 a le même identifiant'],
  [/^this \w+ is unreachable: no way leads from the spawn to (.*)$/, 'aucun chemin ne mène à cette porte, en $1'],
  [/^there is no free ground within a metre of it$/, 'aucun sol libre à moins d’un mètre'],
  [/^x (\S+), z (\S+) is outside the street, .*$/, 'hors de la rue, en x $1, z $2'],
  [/^this street has no gate, .*$/, 'cette rue n’a aucune porte, et donc aucune issue'],
  [/^this \w+ is inside (\S+)$/, 'cet objet est enfermé dans $1'],
  [/^this \w+ is under the ground, at (.*)$/, 'cet objet est sous terre, en $1'],
  [/^this \w+ is in the air, at (y \S+), .*$/, 'cet objet flotte en l’air, en $1, sans rien qui le porte'],
  [/^this person(?:'s route is blocked by| stands inside) something solid, at (.*)$/, 'un obstacle le gêne, en $1'],
  [/^this person's route is blocked by (.*), at (x .*)$/, '$1 lui barre le chemin, en $2'],
  [/^this person stands inside (.*), at (x .*)$/, 'il se tient dans $1, en $2'],
  [/^is over budget by (\S+)$/, 'le budget est dépassé de $1'],
];

/** Another entry, such as `props.3 (barrel)`, or a number with decimals. */
const ENTRY_OR_NUMBER = /((?:buildings|props|landmarks|gates)\.\d+)(?: \(\w+\))?|-?\d+\.\d+/g;

/** `titleAt` names the house or the prop at a path. */
type TitleAt = (path: string) => string | undefined;

function subjectAndRest({ path, message }: Mistake, words: Words, titleAt: TitleAt): [string | undefined, string] {
  const [, option, rule] = /^\w+: "(\w+)" (must be .*)/.exec(message) ?? [];
  if (option) return [words.option(option), rule];
  const [, count, excess] = /^(\w+) (is over budget .*)/.exec(message) ?? [];
  if (count) return [words.counts[count] ?? count, excess];
  const key = /[a-z]+$/i.exec(path)?.[0];
  return [titleAt(path) ?? (key && words.option(key)), message];
}

/**
 * Says a mistake with the labels of the forms in place of a file's keys. One that the table above does not know stays
 * in English.
 */
export function retell(mistake: Mistake, words: Words, titleAt: TitleAt = () => undefined): string {
  const [subject, rest] = subjectAndRest(mistake, words, titleAt);
  const english = rest.replace(/(; got .*)?\.$/, '');
  const french = words.language === 'fr' && FRENCH.find(([pattern]) => pattern.test(english));
  const said = (french ? english.replace(...french) : english).replace(ENTRY_OR_NUMBER, (part, path?: string) =>
    path ? words.quoted(titleAt(path) ?? part) : french ? part.replace('.', ',') : part,
  );
  return `${subject ? words.about(subject, said) : said}.`;
}
