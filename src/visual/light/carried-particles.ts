import { type BufferAttribute, DynamicDrawUsage, type Object3D, Vector3 } from 'three';
import { collectAnchors } from '../geometry/anchors.ts';
import type { VisualMaterials } from '../materials/visual-materials.ts';
import { createParticles, particleTriangles } from './particles.ts';

const point = new Vector3();

/** The lamps and the smoke of all that travels, in one draw call. */
export class CarriedParticles {
  readonly mesh: ReturnType<typeof createParticles>;
  /** In the order of their vertices, each with the end of its own. */
  private readonly sources: { carrier: Object3D; position: readonly number[]; end: number }[];

  /** The carriers stand on the origin of the frame that `mesh` will be in. */
  constructor(carriers: readonly Object3D[], mats: VisualMaterials) {
    const emitters = carriers.flatMap((carrier) =>
      collectAnchors(carrier).emitters.map((emitter) => ({ ...emitter, carrier })),
    );
    let end = 0;
    this.sources = emitters.map((emitter) => {
      end += particleTriangles(mats.theme, [emitter]) * 2;
      return { carrier: emitter.carrier, position: emitter.position, end };
    });
    this.mesh = createParticles(emitters, mats, false);
    this.mesh.visible = end > 0;
    this.source.setUsage(DynamicDrawUsage);
  }

  follow(): void {
    const { source, sources } = this;
    for (let i = 0, vertex = 0; i < sources.length; i++) {
      const { carrier, position, end } = sources[i];
      point.fromArray(position).applyQuaternion(carrier.quaternion).add(carrier.position);
      while (vertex < end) source.setXYZ(vertex++, point.x, point.y, point.z);
    }
    source.needsUpdate = true;
  }

  private get source(): BufferAttribute {
    return this.mesh.geometry.attributes.source as BufferAttribute;
  }
}
