/**
 * Procedural historical streets for Three.js: a kit of houses and props, a composer of street files, and a whole walk.
 * Units are metres, radians and seconds. All but drawing and `mountWalk` also run in Node.
 *
 * @packageDocumentation
 */

export type { WalkOptions } from './app/boot/walk-options.ts';
export type { Inspection } from './app/inspection.ts';
export { type MountedWalk, mountWalk } from './app/mount-walk.ts';
export type { Stats } from './app/render/stats.ts';
export type { Bounds, Collider } from './core/colliders.ts';
export { createDuel, type Duel, type DuelSetup } from './relics/passe/create-duel.ts';
export type { DuelSummary } from './relics/passe/rules/summary.ts';
export { checkStreet, formatReport, type StreetReport } from './street/check/check-street.ts';
export { composeStreet, type StreetDefinition, themeOf } from './street/compose-street.ts';
export { streetJsonSchema } from './street/file/json-schema.ts';
export { loadStreet } from './street/file/load-street.ts';
export { readStreet } from './street/file/read-street.ts';
export { StreetError } from './street/file/street-error.ts';
export type { Street, StreetOptions } from './street/street.ts';
export type { StreetFile } from './street/street-file.ts';
export { createStreet5 } from './tableaux/belleEpoque/index.ts';
export { createStreet7 } from './tableaux/future/index.ts';
export { createStreet3 } from './tableaux/grandSiecle/index.ts';
export { createStreet4 } from './tableaux/industrial/index.ts';
export { createStreet } from './tableaux/medieval/index.ts';
export { createStreet6 } from './tableaux/neon/index.ts';
export { createStreet2 } from './tableaux/renaissance/index.ts';
export { THEMES } from './tableaux/themes.ts';
export type { ModelProblem } from './traveler/model-file.ts';
export { OrbitCamera } from './traveler/orbit-camera.ts';
export { createTraveler, type Traveler, type TravelerOptions } from './traveler/traveler.ts';
export { type Intent, Walker } from './traveler/walker.ts';
export { type ExportOptions, exportGlb } from './visual/export/export-glb.ts';
export type { Omission } from './visual/export/find-pieces.ts';
export * from './visual/index.ts';
export { bakeLight } from './visual/light/bake/bake-light.ts';
export type { BakeInput, LightVolume } from './visual/materials/light-volume.ts';
