import { build } from 'vite';

/** Bundled first: the kit has hundreds of modules, which take seconds to load one by one. */
async function importSource(entry) {
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString('base64')}`);
}

/** A Vite plugin that writes the JSON Schema of street files beside whatever is built. */
export const streetSchemaFile = () => ({
  name: 'street-schema',
  async generateBundle() {
    const { streetJsonSchema } = await importSource('src/tableaux/file/json-schema.ts');
    this.emitFile({ type: 'asset', fileName: 'street.schema.json', source: JSON.stringify(streetJsonSchema()) });
  },
});
