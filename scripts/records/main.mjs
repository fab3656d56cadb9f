// Has the bots play every Relic, and writes the records that the plaques start with.
import { writeFileSync } from 'node:fs';
import { importSource } from '../import-source.mjs';

const { BOTS, ERAS, chooseRecords } = await importSource('scripts/records/play.js');

const mapValues = (table, change) => Object.fromEntries(Object.keys(table).map((key) => [key, change(key)]));
const records = mapValues(ERAS, (year) => mapValues(BOTS, (game) => chooseRecords(game, year)));

/** One year a line. */
function tableOf(field) {
  const row = (year) => JSON.stringify(mapValues(BOTS, (game) => records[year][game].map((record) => record[field])));
  return `{\n${Object.keys(ERAS)
    .map((year) => `"${year}": ${row(year)}`)
    .join(',\n')}\n}`;
}

writeFileSync(
  'src/tableaux/starting-records.ts',
  `/** By year and by game, the three records of each house. Written by \`npm run records\`, from the bots' play. */
export const RECORDS = ${tableOf('score').replace(/"(\d+)"/g, '$1')};\n`,
);
// With these, a test plays each record again without playing all the games that it was chosen from.
writeFileSync('scripts/records/seeds.json', tableOf('seed'));
