import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { LIMITS } from './limits.ts';
import { StreetError } from './street-error.ts';
import { straighten } from './typography.ts';

/** A street file as JSON with comments, and where things stand in it. */
interface SourceText {
  root: Node;
  lineAt(offset: number): number;
}

const refuse = (message: string, line?: number): never => {
  throw new StreetError([{ path: '', line, message }]);
};

/** "CommaExpected" as "comma expected". */
const inWords = (code: string): string => code.replace(/\B[A-Z]/g, ' $&').toLowerCase();

/** What people type in place of JSON: a pattern for the text up to an error, one for the rest, and what to do. */
const SLIPS: [RegExp, RegExp, string][] = [
  [/\d,$/, /^\d/, 'Write decimals with a point, and thousands with no comma.'],
  [/\d ?$/, /^([°º]|deg)/, 'An angle in degrees goes in quotes, such as "90°".'],
  [/"$/, /^\p{L}/u, 'A quote is missing before this, or there is one too many.'],
  [/[{,:[]\s*$/, /^(?!NaN|Infinity)[\p{L}#]/u, 'A name or a text goes in quotes.'],
];

function describeError(text: string, { error, offset }: ParseError): string {
  const [before, after] = [text.slice(Math.max(0, offset - 80), offset), text.slice(offset, offset + 24)];
  const found = after.split(/[\r\n]/)[0];
  const place = found ? `at ${JSON.stringify(found)}` : 'at the end';
  const [, , advice] = SLIPS.find(([ending, start]) => ending.test(before) && start.test(after)) ?? [];
  return [`This is not valid JSON: ${inWords(printParseErrorCode(error))} ${place}.`, advice].filter(Boolean).join(' ');
}

interface Parsed {
  text: string;
  root?: Node;
  /** The first: what follows it is mostly its echo. */
  error?: ParseError;
}

function parse(text: string): Parsed {
  const errors: ParseError[] = [];
  try {
    return {
      text,
      root: parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true }),
      error: errors[0],
    };
  } catch {
    return refuse('The brackets of this file are nested too deep for a street.');
  }
}

/** A text that parses is left as it is. One that does not is straightened, if that takes the parser further. */
function parseAsTyped(text: string): Parsed {
  const written = parse(text.replace(/^\uFEFF/, ''));
  if (!written.error) return written;
  const straightened = parse(straighten(written.text));
  return straightened.error && straightened.error.offset < written.error.offset ? written : straightened;
}

/** A byte order mark settles the encoding. With none, a file is UTF-8, unless it only parses as UTF-16. */
function decodeAndParse(source: string | Uint8Array): Parsed {
  if (typeof source === 'string') return parseAsTyped(source);
  const parseAs = (unmarked: string): Parsed => parseAsTyped(legacyHookDecode(source, unmarked));
  const usual = parseAs('utf-8');
  return (usual.error && ['utf-16le', 'utf-16be'].map(parseAs).find(({ error }) => !error)) || usual;
}

/** A street file's text, as the parser reads it. */
export const textOf = (source: string | Uint8Array): string => decodeAndParse(source).text;

/** Parses text or bytes. Throws a `StreetError` if they are not JSON, comments and trailing commas aside. */
export function parseSource(source: string | Uint8Array): SourceText {
  if (source.length > LIMITS.bytes) refuse(`The file is too large: the limit is ${LIMITS.bytes / 1e6} MB.`);
  const { text, root, error } = decodeAndParse(source);
  const starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  const lineAt = (offset: number): number => starts.findLastIndex((start) => start <= offset) + 1;

  const garbled = typeof source === 'string' ? -1 : text.search(/[\0\uFFFD]/);
  if (garbled >= 0) refuse('This is not UTF-8 or UTF-16 text: save the file as UTF-8.', lineAt(garbled));
  if (error) refuse(describeError(text, error), lineAt(error.offset));
  return { root: root ?? refuse('The file is empty. The shortest street is { "era": "medieval" }.'), lineAt };
}
