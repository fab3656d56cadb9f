import { readFileSync } from 'node:fs';

/** A Vite plugin that writes the licence of each font in the build, which must travel with it. */
export const fontLicences = () => ({
  name: 'font-licences',
  generateBundle() {
    const folders = [...this.getModuleIds()].flatMap((id) => id.match(/^.*\/@fontsource\/[^/]+/) ?? []);
    const licences = [...new Set(folders)].sort().map((folder) => readFileSync(`${folder}/LICENSE`, 'utf8'));
    this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source: licences.join('\n\n') });
  },
});
