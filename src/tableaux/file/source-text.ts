import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { LIMITS } from './limits.ts';
import { StreetError } from './street-error.ts';

/** A street file as JSON with comments, and where things stand in it. */
interface SourceText {
  root: Node;
  lineAt(offset: number): number;
}

const refuse = (message: string, line?: number): never => {
  throw new StreetError([{ path: '', line, message }]);
};

/** A file starts with a byte order mark or a character of ASCII, so its first two bytes tell UTF-16. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return 'utf-16be';
  return first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
}

/** "CommaExpected" as "comma expected". */
const inWords = (code: string): string => code.replace(/\B[A-Z]/g, ' $&').toLowerCase();

/** A street file's text, as the parser reads it. */
export function textOf(source: string | Uint8Array): string {
  const decoded = typeof source === 'string' ? source : new TextDecoder(encodingOf(source)).decode(source);
  return decoded.replace(/^\uFEFF/, '');
}

/** Parses text or bytes. Throws a `StreetError` if they are not JSON, comments and trailing commas aside. */
export function parseSource(source: string | Uint8Array): SourceText {
  if (source.length > LIMITS.bytes) refuse(`The file is too large: the limit is ${LIMITS.bytes / 1e6} MB.`);
  const text = textOf(source);
  const starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  const lineAt = (offset: number): number => starts.findLastIndex((start) => start <= offset) + 1;

  const garbled = typeof source === 'string' ? -1 : text.indexOf('\uFFFD');
  if (garbled >= 0) refuse('This is not UTF-8 or UTF-16 text: save the file as UTF-8.', lineAt(garbled));

  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch {
    refuse('The brackets of this file are nested too deep for a street.');
  }
  // What follows a first error is mostly its echo.
  if (errors.length > 0) {
    const [{ error, offset }] = errors;
    const found = text.slice(offset, offset + 24).split(/[\r\n]/)[0];
    const place = found ? `at ${JSON.stringify(found)}` : 'at the end';
    refuse(`This is not valid JSON: ${inWords(printParseErrorCode(error))} ${place}.`, lineAt(offset));
  }
  return { root: root ?? refuse('The file is empty. The shortest street is { "era": "medieval" }.'), lineAt };
}
