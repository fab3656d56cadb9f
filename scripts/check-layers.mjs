// Part of the lint: imports run one way, and no folder grows past what the eye takes in. Biome finds circles of files.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';

/** From the bottom. A layer may import those on earlier lines, and not its neighbours on its own. */
const LAYERS = [
  ['core'],
  ['layout'],
  ['visual/palette.ts'],
  ['visual/textures', 'visual/weather'],
  ['visual/theme.ts', 'visual/signs'],
  ['visual/rooms'],
  ['visual/materials'],
  ['visual/geometry'],
  ['visual/count-triangles.ts', 'visual/merge', 'visual/light'],
  ['visual/detail'],
  ['visual/folk'],
  ['visual/scenery.ts', 'visual/jobs', 'visual/post', 'visual/decor'],
  ['visual/street-weather.ts', 'visual/facade', 'visual/ground', 'visual/export'],
  ['visual/landmarks'],
  ['visual/index.ts'],
  ['street', 'traveler', 'relics'],
  ['tableaux'],
  ['app', 'cli'],
  ['workshop', 'index.ts'],
];
/** A street file may name any era, so these lists are the one way up. */
const LISTS_OF_ERAS = ['tableaux/tableaux.ts', 'tableaux/themes.ts', 'tableaux/every-era.ts'];
const MOST_FILES = 30;

const holds = (layer, path) => path === layer || path.startsWith(`${layer}/`);
const layerOf = (path) => LAYERS.flat().find((layer) => holds(layer, path));
const rankOf = (layer) => LAYERS.findIndex((line) => line.includes(layer));

/** What is wrong with a tree, given as a map from each path under `src` to its text. */
export function faultsOfLayers(sources) {
  const faults = [];
  const sizes = new Map();
  for (const [path, text] of sources) {
    const [folder, own] = [posix.dirname(path), layerOf(path)];
    sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
    if (!own) faults.push(`${path} is in no layer.`);
    for (const [, specifier] of text.matchAll(/(?:from |import\(?\s*)'(\.[^'?]*)/g)) {
      const target = posix.join(folder, specifier);
      const other = layerOf(target);
      const isAllowed =
        other === own || rankOf(other) < rankOf(own) || (own === 'street' && LISTS_OF_ERAS.includes(target));
      if (own && !isAllowed) faults.push(`${path} imports ${target}, which is not below it.`);
    }
  }
  for (const [folder, size] of sizes) if (size > MOST_FILES) faults.push(`${folder} has ${size} files: group them.`);
  return faults;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const paths = readdirSync('src', { recursive: true }).filter((path) => /\.(ts|css)$/.test(path));
  const faults = faultsOfLayers(paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(`src/${path}`, 'utf8')]));
  for (const fault of faults) console.error(`src/${fault} See docs/architecture.md.`);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
