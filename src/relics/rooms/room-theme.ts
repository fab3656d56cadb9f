import { changeTheme, type Theme } from '../../visual/theme.ts';
import type { RoomStyle } from './plan.ts';

/** A trace of the street's weather keeps the street's shaders, so that a door compiles none. */
const TRACE = { moss: 0.01, wetness: 0.001, soot: 0.3 };

/** The street's sky and finish, with the light of a room. The sun stands still. */
export function indoorTheme(outdoors: Theme, style: RoomStyle): Theme {
  const { wetness, soot, moss } = outdoors.weather;
  const sheltered = changeTheme(
    { ...outdoors, later: {} },
    {
      fog: { smoke: 0, shafts: 0.5, lampGlow: 1 },
      light: { lampIntensity: 1.5, fillIntensity: 0.15 },
      weather: { wetness: wetness * TRACE.wetness, soot: soot * TRACE.soot, moss: moss * TRACE.moss, wind: 0.1 },
    },
  );
  return changeTheme(sheltered, style.theme);
}
