/** The eras that have rooms, cabinets and versions of the games. Each such table is a `Record<Era, …>`. */
export const ERAS = ['medieval', 'renaissance', 'grandSiecle', 'industrial', 'belleEpoque', 'neon', 'future'] as const;
export type Era = (typeof ERAS)[number];

/** Any other era has those of the first. */
export const relicEraOf = (era: string): Era => ERAS.find((each) => each === era) ?? ERAS[0];
