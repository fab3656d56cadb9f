// The props that only a town has, and that none of the seven streets loads.

export { makeStreetName } from '../visual/decor/furniture/street-name.ts';
export { makeChurch } from '../visual/landmarks/monuments/church/church.ts';
export { makeHall } from '../visual/landmarks/monuments/hall.ts';
export { makeTownWall } from '../visual/landmarks/monuments/town-wall.ts';
