import { TURN } from '../../core/math.ts';
import { isEra } from '../../tableaux/themes.ts';
import type { Theme } from '../../visual/theme.ts';
import { lacksIn } from '../house-options.ts';
import type { WholeStreet } from '../street-file.ts';
import type { Fault } from './faults.ts';

const idle = (path: string, lack: string, what = `"${path.split('.').at(-1)}"`): Fault => ({
  path,
  message: `${what} does nothing here: it needs ${lack}.`,
});

function onHouses({ buildings = [], seed }: WholeStreet): Fault[] {
  return buildings.flatMap((house, i) => {
    const lackFor = lacksIn(house, seed);
    return Object.entries(house).flatMap(([option, value]) => {
      const lack = value !== undefined && lackFor(option, value);
      const what = lackFor(option) ? undefined : `"${option}": "${value}"`;
      return lack ? idle(`buildings.${i}.${option}`, lack, what) : [];
    });
  });
}

function onWeather({ ground = {}, theme: changes = {} }: WholeStreet, { weather }: Theme): Fault[] {
  const [snow, wet] = ['"snow" in the theme\'s weather', '"wetness" in the theme\'s weather'];
  const rules: [unknown, string, string][] = [
    [changes.id !== undefined && !isEra(changes.id), 'theme.id', 'the name of an era, whose theme it then takes'],
    [ground.puddles?.length && !weather.wetness, 'ground.puddles', wet],
    [ground.trails?.length && !weather.snow, 'ground.trails', snow],
    [ground.path?.shovelled && !weather.snow, 'ground.path.shovelled', snow],
  ];
  return rules.flatMap(([applies, path, lack]) => (applies ? idle(path, lack) : []));
}

const onAPlan = ({ plan, ground = {} }: WholeStreet): Fault[] =>
  (['pits', 'rails', 'path'] as const).flatMap((key) =>
    plan && [ground[key] ?? []].flat().length > 0 ? idle(`ground.${key}`, 'a street with no "plan"') : [],
  );

/** A whole number beyond a turn has been read as degrees. One with decimals has not, and may well be meant so. */
function onAngles({
  props = [],
  landmarks = [],
  backdrop = [],
  people = [],
  gates = [],
  views = {},
}: WholeStreet): Fault[] {
  const lists = { props, landmarks, backdrop, people, views, gates: gates.map(({ prop }) => prop) };
  return Object.entries(lists).flatMap(([list, entries]) =>
    Object.entries(entries as Record<string, Record<string, unknown>>).flatMap(([name, entry]) =>
      ['yaw', 'pitch']
        .filter((key) => Math.abs(Number(entry[key])) > TURN + 0.1)
        .map((key) => ({
          path: `${list}.${name}${list === 'gates' ? '.prop' : ''}.${key}`,
          message: `"${key}" is ${entry[key]} radians, more than a turn. For degrees, write "${entry[key]}°".`,
        })),
    ),
  );
}

/** What a file says to no effect, or probably does not mean. */
export const remarksOn = (file: WholeStreet, theme: Theme): Fault[] => [
  ...onWeather(file, theme),
  ...onAPlan(file),
  ...onHouses(file),
  ...onAngles(file),
];
