import { readdirSync, readFileSync } from 'node:fs';

const PACKAGE = /^.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/;

function licenceOf(name, folder) {
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} is bundled, but has no licence file.`);
  return `# ${name}\n\n${readFileSync(`${folder}/${file}`, 'utf8').trim()}\n`;
}

/** A Vite plugin that writes the licence of each font and library in the build, which must travel with it. */
export const bundledLicences = () => ({
  name: 'bundled-licences',
  generateBundle() {
    const matches = [...this.getModuleIds()].map((id) => id.match(PACKAGE)).filter(Boolean);
    const folders = new Map(matches.map(([folder, name]) => [name, folder]));
    const licences = [...folders].sort().map(([name, folder]) => licenceOf(name, folder));
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source: licences.join('\n') });
  },
});
