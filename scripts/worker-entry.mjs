const SUFFIX = '?worker';
const PREFIX = '\0start:';

/**
 * A Vite plugin that builds a worker as one more entry of the site. Vite would bundle it apart, with its own copy of
 * whatever the page has too, such as the patterns.
 */
export const workerAsEntry = () => ({
  name: 'worker-as-entry',
  apply: 'build',
  enforce: 'pre',
  async resolveId(source, importer) {
    if (source.endsWith(SUFFIX)) return PREFIX + (await this.resolve(source.slice(0, -SUFFIX.length), importer)).id;
  },
  load(id) {
    if (!id.startsWith(PREFIX)) return;
    const url = `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: id.slice(PREFIX.length) })}`;
    return `export default function () { return new Worker(${url}, { type: 'module' }); }`;
  },
});
