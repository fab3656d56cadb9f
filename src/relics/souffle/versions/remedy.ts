import type { VersionFile } from '../schema.ts';

type Remedy = NonNullable<VersionFile['remedy']>;

/** The same in every version that has one, but for its look. */
export const usualRemedy = (motif: Remedy['blast']['motif']): Remedy => ({
  every: 26,
  blast: {
    radius: 70,
    expand_speed: 160,
    damage_scale: 0,
    affects: 'allies',
    effects: [{ kind: 'heal', amount: 25 }],
    color: 'green',
    motif,
  },
});
