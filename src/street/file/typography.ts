// What word processors, phones and web pages make of JSON's punctuation.

const DOUBLE = '"“”„‟«»″＂';
const SINGLE = "'‘’‚";
const BLANK = String.raw`[\s\p{Cf}\p{Cc}]`;
/** What follows a key or a value. A quote that is followed by anything else belongs to the text. */
const CLOSES = String.raw`(?=${BLANK}*(?:$|[\]}]|/[/*]|[,:]${BLANK}*(?:$|[-−–\d[\]{}/${DOUBLE}${SINGLE}]|(?:true|false|null)\b)))`;
const CHARACTER = String.raw`(?:[^"\\\r\n]|\\.)`;

const TOKEN = new RegExp(
  [
    String.raw`//[^\r\n]*|/\*[^]*?(?:\*/|$)`,
    `"${CHARACTER}*"${CLOSES}`,
    `[${DOUBLE}](${CHARACTER}*?)[${DOUBLE}]${CLOSES}`,
    `[${SINGLE}](${CHARACTER}*?)[${SINGLE}]${CLOSES}`,
    // Any other text is beyond repair, and is passed over whole.
    `[${DOUBLE}${SINGLE}]${CHARACTER}*"?`,
    String.raw`((?![ \t\r\n])${BLANK})`,
    String.raw`([−–](?=\d))`,
  ].join('|'),
  'gu',
);

/** Straightens the quotes, blanks and minus signs of the syntax. Texts, comments and every offset stay as they are. */
export const straighten = (text: string): string =>
  text.replace(TOKEN, (token: string, double?: string, single?: string, blank?: string, minus?: string) => {
    const quoted = double ?? single;
    if (quoted !== undefined) return `"${quoted}"`;
    if (blank) return ' '.repeat(blank.length);
    return minus ? '-' : token;
  });
