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
  [/^x (\S+), z (\S+) is more than \S+ m outside the town$/, 'hors de la ville, en x $1, z $2'],
  [/^x (\S+), z (\S+) is on no way and in no square$/, 'hors des voies et des places, en x $1, z $2'],
  [/^this street has no gate, .*$/, 'cette rue n’a aucune porte, et donc aucune issue'],
  [/^this \w+ is inside (\S+)$/, 'cet objet est enfermé dans $1'],
  [/^this \w+ is under the ground, at (.*)$/, 'cet objet est sous terre, en $1'],
  [/^this \w+ is in the air, at (y \S+), .*$/, 'cet objet flotte en l’air, en $1, sans rien qui le porte'],
  [/^this person(?:'s route is blocked by| stands inside) something solid, at (.*)$/, 'un obstacle le gêne, en $1'],
  [/^this person's route is blocked by (.*), at (x .*)$/, '$1 lui barre le chemin, en $2'],
  [/^this person stands inside (.*), at (x .*)$/, 'il se tient dans $1, en $2'],
  [/^a plan needs a way or a square$/, 'il faut au moins une voie ou une place'],
  [/^the limit is (\S+) m across; got (\d+).*$/, '$1 m de large au plus, et non $2'],
  [/^this way has no length.*$/, 'cette voie n’a pas de longueur'],
  [
    /^this way climbs (\S+) m in (\S+) m .* at most (\S+) m .*$/,
    'cette voie monte de $1 m en $2 m, et un escalier de $3 m par mètre au plus',
  ],
  [
    /^ways meet at (.*), but its level is (\S+) here, and (\S+) in (\S+)\. .*$/,
    'cette voie croise $4 en $1, au niveau $2 et non $3. Il n’y a pas de pont',
  ],
  [/^this outline crosses itself.*$/, 'ce contour se croise lui-même'],
  [/^this outline is a sliver.*$/, 'ce contour est trop mince : il lui faut plus d’un mètre de large'],
  [/^this lot overlaps (\S+) by (\S+) m², about (.*)$/, 'cette parcelle empiète de $2 m² sur $1, vers $3'],
  [/^this lot stands on (\S+), at (x \S+ z \S+)\. .*$/, 'cette parcelle est sur $1, en $2'],
  [/^this lot cannot be reached.*$/, 'aucune voie ni aucune place ne passe à moins de 10 m de cette parcelle'],
  [/^is over budget by (\S+)$/, 'le budget est dépassé de $1'],
];

/** Another entry, such as `props.3 (barrel)`, or a number with decimals. */
const ENTRY_OR_NUMBER =
  /((?:buildings|props|landmarks|gates|plan\.[a-z]+)\.\d+)(?:\.points\.\d+)?(?: \(\w+\))?|-?\d+\.\d+/g;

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
