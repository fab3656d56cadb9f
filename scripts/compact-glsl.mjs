import { parseAst, Visitor } from 'vite';

const MARK = '/* glsl */ ';
/** three.js writes each chunk of its shaders as one string on one line. */
const THREE_CHUNK = /^((?:var|const) [\w$]+ = )(".*\\n.*");$/gm;

/** A sign keeps the space before another sign, and before what is put in later, which may start with one. */
const tighten = (line) => line.replace(/ ?([(),;{}[\]=*/<>?:&|]) ?/g, '$1').replace(/ ([+-]) (?=[\w(])/g, '$1');

/** The same program without comments or spare spaces. Lines stay apart, and directives stay as they are. */
export const compactGlsl = (source) =>
  source
    .replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, ' ')
    .replace(/[ \t]+/g, ' ')
    .replace(/\s*\n\s*/g, '\n')
    .replace(/^(?! ?#).+/gm, tighten);

/** Compacts each template literal that is marked as GLSL, and leaves the expressions in it alone. */
export function compactTemplates(code) {
  const templates = [];
  const TemplateLiteral = (node) => code.endsWith(MARK, node.start) && templates.push(node);
  new Visitor({ TemplateLiteral }).visit(parseAst(code, { lang: 'ts' }));
  const outermost = templates.filter(
    ({ start }) => !templates.some((other) => other.start < start && start < other.end),
  );
  return outermost.reduceRight((text, { start, end, quasis, expressions }) => {
    const glsl = compactGlsl(quasis.map(({ value, tail }, i) => value.raw + (tail ? '' : `@${i}@`)).join(''));
    const whole = glsl.replace(/@(\d+)@/g, (_, i) => `\${${code.slice(expressions[i].start, expressions[i].end)}}`);
    return `${text.slice(0, start)}\`${whole}\`${text.slice(end)}`;
  }, code);
}

const compactChunks = (code) =>
  code.replace(THREE_CHUNK, (_, start, chunk) => `${start}${JSON.stringify(compactGlsl(JSON.parse(chunk)))};`);

/** A Vite plugin that compacts the site's shaders. To a minifier they are strings, which it ships as written. */
export const compactShaders = () => ({
  name: 'compact-shaders',
  apply: 'build',
  enforce: 'pre',
  transform(code, id) {
    if (id.endsWith('/three.module.js')) return { code: compactChunks(code), map: null };
    if (id.endsWith('.ts') && code.includes(MARK)) return { code: compactTemplates(code), map: null };
  },
});
