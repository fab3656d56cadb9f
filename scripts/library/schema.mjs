import { runnerImport } from 'vite';

/** A Vite plugin that writes the JSON Schema of street files beside whatever is built. */
export const streetSchemaFile = () => ({
  name: 'street-schema',
  async generateBundle() {
    const { module } = await runnerImport('./src/tableaux/file/json-schema.ts');
    this.emitFile({ type: 'asset', fileName: 'street.schema.json', source: JSON.stringify(module.streetJsonSchema()) });
  },
});
