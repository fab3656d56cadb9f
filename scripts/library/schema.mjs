import { importSource } from '../import-source.mjs';

/** A Vite plugin that writes the JSON Schema of street files beside whatever is built. */
export const streetSchemaFile = () => ({
  name: 'street-schema',
  async generateBundle() {
    const { streetJsonSchema } = await importSource('src/street/file/json-schema.ts');
    this.emitFile({ type: 'asset', fileName: 'street.schema.json', source: JSON.stringify(streetJsonSchema()) });
  },
});
