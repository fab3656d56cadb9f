import { DoubleSide, FrontSide, type Material, MeshStandardMaterial, type Texture } from 'three';
import { readOptions } from '../../core/options.ts';
import { hexOf, type Tint, tint } from '../palette.ts';
import type { PatternName } from '../textures/catalogue.ts';
import { createPatternTexture } from '../textures/data-textures.ts';
import type { PaintedPattern } from '../textures/pattern.ts';
import { SignAtlas } from '../textures/sign-atlas.ts';
import type { Theme } from '../theme.ts';
import { DEFAULT_THEME } from '../theme.ts';
import { FoldedMaterials } from './folded-materials.ts';
import { Shading } from './shading.ts';
import { SURFACES, type Surface, type SurfaceName } from './surfaces.ts';

/** One accessor for each surface. It returns the same material for the same colour. */
export type VisualMaterials = Record<SurfaceName, (color?: Tint) => MeshStandardMaterial> & {
  readonly theme: Theme;
  /** The time, the air and the baked light that merged meshes are drawn in. */
  readonly shading: Shading;
  readonly atlas: SignAtlas;
  readonly folded: FoldedMaterials;
  dispose(): void;
};

const origins = new WeakMap<Material, { mats: VisualMaterials; surface: Surface }>();

/** The kit and the surface that a material comes from, if it is one of ours. */
export const originOf = (material: Material) => origins.get(material);

/**
 * The kit's materials for one theme. Each is an ordinary `MeshStandardMaterial` for UVs in metres, and works in any
 * scene; `mergeStaticMeshes` folds them into a few.
 *
 * @example new Mesh(geometry, createVisualMaterials(THEMES.medieval).plaster('ochre'))
 */
export function createVisualMaterials(theme: Theme = DEFAULT_THEME): VisualMaterials {
  const materials = new Map<string, MeshStandardMaterial>();
  const textures = new Map<string, Texture>();
  const shading = new Shading(theme);
  const atlas = new SignAtlas();
  const folded = new FoldedMaterials(shading, atlas);

  function textureOf(pattern: PatternName, channels: keyof PaintedPattern): Texture {
    const key = `${pattern} ${channels}`;
    const texture = textures.get(key) ?? createPatternTexture(pattern, channels);
    textures.set(key, texture);
    return texture;
  }

  function materialOf(name: SurfaceName, color?: Tint): MeshStandardMaterial {
    const surface = SURFACES[name];
    const hex = hexOf(color === undefined ? surface.color : readOptions(`mats.${name}`, tint, color));
    const key = `${name} ${hex}`;
    let material = materials.get(key);
    if (!material) {
      const map = surface.pattern ? textureOf(surface.pattern, 'color') : atlas.texture;
      material = createStandardMaterial(surface, hex, map, surface.pattern && textureOf(surface.pattern, 'relief'));
      material.name = name;
      materials.set(key, material);
      origins.set(material, { mats, surface });
    }
    return material;
  }

  // The builder asks for these at every change of paint.
  const plain: Partial<Record<SurfaceName, MeshStandardMaterial>> = {};
  const plainOf = (name: SurfaceName): MeshStandardMaterial => (plain[name] ??= materialOf(name));

  const accessors = Object.keys(SURFACES).map((name) => [
    name,
    (color?: Tint) => (color === undefined ? plainOf(name as SurfaceName) : materialOf(name as SurfaceName, color)),
  ]);
  const mats: VisualMaterials = {
    ...Object.fromEntries(accessors),
    theme,
    shading,
    atlas,
    folded,
    dispose() {
      for (const owned of [...materials.values(), ...textures.values(), atlas.texture, folded, shading])
        owned.dispose();
    },
  };
  return mats;
}

/** The vertices carry the colour of a lamp, and whether a window is lit. Three.js applies them to all but emission. */
function tintEmission(shader: { fragmentShader: string }): void {
  shader.fragmentShader = shader.fragmentShader.replace(
    '#include <emissivemap_fragment>',
    '$&\n#ifdef USE_COLOR\ntotalEmissiveRadiance *= vColor.rgb;\n#endif',
  );
}

function createStandardMaterial(
  surface: Surface,
  color: number,
  map: Texture,
  relief: Texture | null,
): MeshStandardMaterial {
  const material = new MeshStandardMaterial({
    color,
    map,
    // Three.js reads heights from red and roughness from green, which is how a relief is laid out.
    bumpMap: relief,
    roughnessMap: relief,
    roughness: surface.roughness,
    metalness: surface.metalness ?? 0,
    vertexColors: true,
    side: surface.family === 'sheet' ? DoubleSide : FrontSide,
    alphaTest: surface.family === 'sheet' ? 0.5 : 0,
    ...(surface.glow && { emissive: color, emissiveMap: map, emissiveIntensity: surface.glow }),
    ...(surface.opacity && { transparent: true, opacity: surface.opacity }),
  });
  if (surface.glow) material.onBeforeCompile = tintEmission;
  // Without this, a geometry that has no vertex colours would come out black.
  return Object.assign(material, { defaultAttributeValues: { color: [1, 1, 1] } });
}
