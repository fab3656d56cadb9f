import { readdirSync, readFileSync } from 'node:fs';

const under = (folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`);
const FENCE = /^ *```(\w*)\n(.*?)^ *```/gms;

/** Every file and folder that a page may name. */
export const PATHS = [
  ...readdirSync('.'),
  ...['bench', 'docs', 'examples', 'public', 'scripts', 'src', 'tests'].flatMap(under),
];

function readPage(page) {
  const text = readFileSync(page, 'utf8');
  const prose = text.replace(FENCE, '');
  const all = (pattern) => [...prose.matchAll(pattern)].map(([, found]) => found);
  return {
    page,
    prose,
    blocks: [...text.matchAll(FENCE)].map(([, language, code]) => ({ page, language, code })),
    spans: all(/`([^`\n]+)`/g),
    links: all(/\]\(([^)]+)\)/g),
    // As GitHub names them.
    anchors: all(/^#+ (.*)/gm).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d_ -]/gu, '')
        .replaceAll(' ', '-'),
    ),
  };
}

/** The README and the docs, each taken apart into what can be checked. */
export const PAGES = ['README.md', ...under('docs').filter((path) => path.endsWith('.md'))].map(readPage);

export const BLOCKS = PAGES.flatMap(({ blocks }) => blocks);
