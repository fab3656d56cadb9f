import { DoubleSide, type Material, type Mesh, MeshDepthMaterial, MeshStandardMaterial } from 'three';
import { RoomAtlas } from '../rooms/room-atlas.ts';
import type { SignAtlas } from '../textures/sign-atlas.ts';
import { SHEET_SHADOW_PATCH, surfacePatch } from './glsl/surface.ts';
import { WINDOW_PATCH } from './glsl/window.ts';
import { PatternStack } from './pattern-stack.ts';
import { provokeFirstVertex } from './provoking-vertex.ts';
import { applyPatch } from './shader-patch.ts';
import type { Shading } from './shading.ts';
import { type Family, SURFACES } from './surfaces.ts';

const foldings = new WeakMap<Material, { folded: FoldedMaterials; family: Family }>();

/** The kit and the family of a merged mesh's material, if it is one of ours. */
export const foldingOf = (material: Material) => foldings.get(material);
export const familyOf = ({ material }: Mesh): Family | undefined => foldingOf(material as Material)?.family;

/** The few materials that all of a kit's surfaces become once merged. What differed now rides on the vertices. */
export class FoldedMaterials {
  readonly patterns = new PatternStack();
  readonly rooms = new RoomAtlas();
  readonly atlas: SignAtlas;
  private readonly materials = new Map<Family, MeshStandardMaterial>();
  private readonly sheetShadow = new MeshDepthMaterial();
  private readonly shading: Shading;
  private readonly uniforms;

  constructor(shading: Shading, atlas: SignAtlas) {
    this.shading = shading;
    this.atlas = atlas;
    this.uniforms = { ...this.patterns.uniforms, uSigns: { value: atlas.texture } };
    this.sheetShadow.customProgramCacheKey = () => SHEET_SHADOW_PATCH.name;
    this.sheetShadow.onBeforeCompile = (shader, renderer) => {
      provokeFirstVertex(renderer);
      this.patterns.refresh();
      Object.assign(shader.uniforms, shading.uniforms, this.uniforms);
      applyPatch(shader, SHEET_SHADOW_PATCH);
    };
  }

  dress(mesh: Mesh, family: Family): void {
    const material = this.materials.get(family) ?? this.create(family);
    this.materials.set(family, material);
    foldings.set(material, { folded: this, family });
    mesh.material = material;
    mesh.name = material.name = family;
    if (family === 'window') this.rooms.refresh();
    if (family === 'sheet') mesh.customDepthMaterial = this.sheetShadow;
  }

  private create(family: Family): MeshStandardMaterial {
    // Hidden faces are left out of the geometry, so a shadow cannot rely on back faces.
    const material = new MeshStandardMaterial({ vertexColors: true, shadowSide: DoubleSide });
    if (family === 'window') return this.shading.light(material, WINDOW_PATCH, this.rooms.uniforms);
    if (family !== 'solid' && family !== 'ground') material.side = DoubleSide;
    if (family === 'water' || family === 'glass') {
      material.setValues({
        transparent: true,
        opacity: SURFACES.water.opacity,
        forceSinglePass: true,
        depthWrite: false,
      });
    }
    material.onBeforeRender = () => this.patterns.refresh();
    return this.shading.light(material, surfacePatch(family), this.uniforms);
  }

  /** Frees the textures from the GPU, until they are next drawn. */
  unload(): void {
    this.patterns.dispose();
    this.rooms.uniforms.uRooms.value.unload();
  }

  dispose(): void {
    for (const owned of [...this.materials.values(), this.sheetShadow, this.patterns, this.rooms]) owned.dispose();
  }
}
