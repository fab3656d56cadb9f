import type { Object3D } from 'three';

/** The meshes whose shadows change only if the mesh itself is moved, and so can be kept from frame to frame. */
export const stillCasters = new WeakSet<Object3D>();

/** For those of them whose triangles come and go: how many times they have. */
export const editions = new WeakMap<Object3D, number>();
