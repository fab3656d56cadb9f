// npm run pictures -- [name...]: redraws the docs' pictures from the built site, or only those named.
import { drawCatalogue } from '../catalogue/draw.mjs';
import { drawGenerated, drawStreets, drawTowns } from './entrances.mjs';
import { drawWorkshop } from './workshop.mjs';

const PICTURES = {
  streets: drawStreets,
  generated: drawGenerated,
  towns: drawTowns,
  catalogue: drawCatalogue,
  workshop: drawWorkshop,
};
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PICTURES, name));
if (unknown) throw new RangeError(`No picture "${unknown}"; expected one of ${Object.keys(PICTURES).join(', ')}.`);

for (const name of asked.length ? asked : Object.keys(PICTURES)) await PICTURES[name](`docs/pictures/${name}.jpg`);
