/**
 * Procedural historical streets for Three.js: a kit of houses and props, a composer of street files, and a whole walk.
 * Units are metres, radians and seconds. All but drawing and `mountWalk` also run in Node.
 *
 * @packageDocumentation
 */

export type { Inspection } from './app/inspection.ts';
export { type MountedWalk, mountWalk } from './app/mount-walk.ts';
export type { Stats } from './app/stats.ts';
export type { WalkOptions } from './app/walk-options.ts';
export type { Bounds, Collider } from './core/colliders.ts';
export { createDuel, type Duel, type DuelSetup } from './relics/passe/create-duel.ts';
export type { DuelSummary } from './relics/passe/rules/summary.ts';
export { checkStreet, formatReport, type StreetReport } from './tableaux/check/check-street.ts';
export { composeStreet, type StreetDefinition, themeOf } from './tableaux/compose-street.ts';
export { streetJsonSchema } from './tableaux/file/json-schema.ts';
export { loadStreet } from './tableaux/file/load-street.ts';
export { readStreet } from './tableaux/file/read-street.ts';
export { StreetError } from './tableaux/file/street-error.ts';
export { createStreet4 } from './tableaux/forges/index.ts';
export { createStreet7 } from './tableaux/jardins/index.ts';
export { createStreet } from './tableaux/lanternes/index.ts';
export { createStreet5 } from './tableaux/lumieres/index.ts';
export { createStreet6 } from './tableaux/neons/index.ts';
export { createStreet2 } from './tableaux/perspectives/index.ts';
export { createStreet3 } from './tableaux/roi-soleil/index.ts';
export type { Street, StreetOptions } from './tableaux/street.ts';
export type { StreetFile } from './tableaux/street-file.ts';
export type { ModelProblem } from './traveler/model-file.ts';
export { OrbitCamera } from './traveler/orbit-camera.ts';
export { createTraveler, type Traveler, type TravelerOptions } from './traveler/traveler.ts';
export { type Intent, Walker } from './traveler/walker.ts';
export { type ExportOptions, exportGlb } from './visual/export/export-glb.ts';
export type { Omission } from './visual/export/find-pieces.ts';
export * from './visual/index.ts';
export { bakeLight } from './visual/light/bake/bake-light.ts';
export type { BakeInput, LightVolume } from './visual/light/bake/volume.ts';
export { THEMES } from './visual/themes.ts';
