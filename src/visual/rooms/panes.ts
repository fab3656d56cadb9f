/** Leaded diamonds or squares; small panes in white or in iron bars; one sheet of plate glass. */
export const PANES = ['diamond', 'square', 'sash', 'iron', 'plate'] as const;
export type Panes = (typeof PANES)[number];
