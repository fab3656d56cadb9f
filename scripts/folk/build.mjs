// Writes the crowd's data, in src/visual/folk/data. Its sources and their licences are in public/models/NOTICE.md.
import { writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { importSource } from '../import-source.mjs';
import { CLOTHS } from './cloths.mjs';
import { paintFaces } from './faces.mjs';
import { measureForms, SPOKES } from './forms.mjs';
import { BODIES, CHANGES, FACES } from './shapes.mjs';
import { cutSkin } from './skin.mjs';
import { stand } from './stand.mjs';

const FOLDER = 'src/visual/folk/data';
const [WIDTH, HEIGHT] = [2048, 1024];
/** Lengths are whole numbers of this many metres. */
const UNIT = 0.0002;
const JOINTS = {
  hip: 'upperleg01.L',
  knee: 'lowerleg01.L',
  ankle: 'foot.L',
  ball: 'toe2-1.L',
  waist: 'spine03',
  shoulder: 'upperarm01.L',
  elbow: 'lowerarm01.L',
  wrist: 'wrist.L',
  knuckle: 'finger3-1.L',
  neck: 'neck03',
  jaw: 'jaw',
  eye: 'eye.L',
};

const man = stand(BODIES.man);
const skin = cutSkin(man);
const measure = (body) => ({
  joints: Object.values(JOINTS).flatMap((name) => [...body.joint(name)]),
  ...Object.fromEntries(skin.map(({ name, placesIn }) => [name, placesIn(body)])),
  ...measureForms(body),
});
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
const written = (body, from) =>
  mapValues(body, (values, part) => values.map((value, i) => Math.round((value - (from?.[part][i] ?? 0)) / UNIT)));

const bodies = mapValues(BODIES, (targets) => measure(stand(targets)));
const data = {
  unit: UNIT,
  spokes: SPOKES,
  joints: Object.keys(JOINTS),
  skin: Object.fromEntries(skin.map(({ name, shared }) => [name, shared])),
  bodies: mapValues(bodies, (body) => written(body)),
  changes: mapValues(CHANGES, ([from, targets]) => written(measure(stand(targets)), bodies[from])),
  faces: FACES.map((face) => written(measure(stand({ ...BODIES.man, ...face })), bodies.man)),
  grip: written(measure(stand(BODIES.man, 'closed')), bodies.man).hand,
};
writeFileSync(`${FOLDER}/bodies.json`, `${JSON.stringify(data)}\n`);

const { SWATCHES, MARGIN, NEUTRAL } = await importSource('src/visual/folk/swatches.ts');
const pixels = new Uint8ClampedArray(WIDTH * HEIGHT * 4);
for (const [name, paint] of Object.entries({ ...CLOTHS, ...(await paintFaces(man)) })) {
  const [left, top, width, height] = SWATCHES[name].map((share, i) => share * (i % 2 ? HEIGHT : WIDTH));
  const within = (pixel, size) => ((pixel + 0.5) / size - MARGIN) / (1 - 2 * MARGIN);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [red, green, blue, alpha = 1] = paint(within(x, width), within(y, height));
      const bytes = [red, green, blue].map((shade) => 255 * Math.max(shade * NEUTRAL, 0) ** (1 / 2.2));
      // An encoder throws away the colour of what is quite clear, and filtering would then show black.
      pixels.set([...bytes, Math.max(alpha * 255, 60)], ((top + y) * WIDTH + left + x) * 4);
    }
  }
}
await sharp(pixels, { raw: { width: WIDTH, height: HEIGHT, channels: 4 } })
  .webp({ quality: 86, smartSubsample: true })
  .toFile(`${FOLDER}/surfaces.webp`);
