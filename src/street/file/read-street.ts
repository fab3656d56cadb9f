import { THEMES } from '../../tableaux/themes.ts';
import { FORMAT, type StreetFile } from '../street-file.ts';
import { migrate } from './migrate.ts';
import { childOf, type Misreading, Normalised } from './normalise.ts';
import { parseSource } from './source-text.ts';
import { spelledBy } from './spelling.ts';
import { type LineFinder, StreetError } from './street-error.ts';
import { validate } from './validate.ts';

const ERA_NAMES = Object.keys(THEMES);

/** A street file's text, its bytes, or the object that it holds. */
export type StreetSource = string | Uint8Array | object;

/** A file that has been checked, and the way back to its lines. */
export function readWithLines(source: StreetSource): { file: StreetFile; lineOf?: LineFinder } {
  const given = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  const written = typeof given === 'string' || given instanceof Uint8Array;
  const { root, lineAt } = parseSource(written ? given : (JSON.stringify(given) ?? ''));
  const refuse = (mistakes: readonly Misreading[]): never => {
    throw new StreetError(
      mistakes.map(({ path, offset, message }) => ({ path, ...(written && { line: lineAt(offset) }), message })),
    );
  };

  // First and alone: the keys of a newer format are not mistakes.
  const format = childOf(root, 'format');
  if (format && Number(format.value) > FORMAT) {
    const message = `this street is in format ${format.value}, and this release reads format ${FORMAT}. Update sept-horloges.`;
    refuse([{ path: 'format', offset: format.offset, message }]);
  }
  const normalised = new Normalised(root);
  const file = migrate(normalised.value) as StreetFile;
  const mistakes = validate(file, normalised);
  if (mistakes.length > 0) refuse(mistakes);
  // Any text will do for a theme's id, but the name of an era has a meaning.
  if (file.theme?.id) file.theme.id = spelledBy(file.theme.id, ERA_NAMES) ?? file.theme.id;

  const lineOf: LineFinder = (path) => {
    const offset = normalised.written.get(path)?.node.offset;
    if (offset !== undefined) return lineAt(offset);
    // An entry that was generated has no line, though its list may.
    return /\.\d+$|^[^.]*$/.test(path) ? undefined : lineOf(path.slice(0, path.lastIndexOf('.')));
  };
  return { file, ...(written && { lineOf }) };
}

/**
 * Reads a street file as people save them: UTF-8 or UTF-16, with comments and trailing commas, numbers in quotes, and
 * names in any case, with accents and spaces. Returns what it says and no more, in the format's own spelling. Throws a
 * `StreetError` that gives each mistake's line and path, and what was expected.
 *
 * @example readStreet('{ "Era": "Belle Époque", "seed": "7" }') // { era: 'belleEpoque', seed: 7 }
 */
export const readStreet = (source: StreetSource): StreetFile => readWithLines(source).file;
