import { PerspectiveCamera } from 'three';

/** The camera of a reflection. Scenery draws coarser for it, and builds nothing around it. */
export class ReflectedCamera extends PerspectiveCamera {}
