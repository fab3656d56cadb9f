import { type Color, DoubleSide, FrontSide, type Material, MeshStandardMaterial, Texture, Vector2 } from 'three';
import { remember } from '../../core/remember.ts';
import type { FoldedMaterials } from '../materials/folded-materials.ts';
import type { PatternName } from '../textures/catalogue.ts';
import type { KitLook, Look } from './looks.ts';
import { colorMap, normalMap, roughnessMap } from './pattern-maps.ts';
import type { WindowAtlas } from './window-atlas.ts';

/** A little under a half, because mipmaps average coverage away. */
const CUT = 0.45;
/** What the window shader multiplies a room by. */
const ROOM_GLOW = 2.1;

/**
 * A glTF emissive colour stops at 1, and `KHR_materials_emissive_strength` holds the rest. That rest is softened: with
 * no bloom to carry its colour, neon as bright as in the walk is plain white.
 */
function shine(material: MeshStandardMaterial, light: Color, glow: number, picture: Texture): void {
  const peak = Math.max(light.r, light.g, light.b);
  const strength = Math.max(1, peak * glow);
  material.emissive.fromArray(light.toArray().map((channel) => (channel * glow) / strength));
  material.emissiveIntensity = Math.cbrt(strength);
  material.emissiveMap = picture;
  material.name += ` #${light
    .clone()
    .multiplyScalar(1 / Math.max(1, peak))
    .getHexString()}`;
}

/** The stock materials of one file, and the textures that they share. */
export class PlainMaterials {
  private readonly materials = new Map<Look, Material>();
  private readonly maps = new Map<string | FoldedMaterials, Texture>();
  private readonly windows: WindowAtlas;

  constructor(windows: WindowAtlas) {
    this.windows = windows;
  }

  of(look: Look): Material {
    if ('own' in look) return look.own;
    return remember(this.materials, look, () => (look.family === 'window' ? this.window(look) : this.surface(look)));
  }

  private map(make: (pattern: PatternName) => Texture, pattern: PatternName, role: string): Texture {
    return remember(this.maps, `${pattern} ${role}`, () => make(pattern));
  }

  private signs(kit: FoldedMaterials): Texture {
    return remember(this.maps, kit, () =>
      Object.assign(new Texture(kit.atlas.texture.image), { name: 'signs', flipY: false }),
    );
  }

  private surface(look: KitLook): Material {
    const { name, kit, family, pattern, roughness, metalness, glow, opacity, light, horizon } = look;
    const map = pattern ? this.map(colorMap, pattern, 'color') : this.signs(kit);
    const material = new MeshStandardMaterial({
      name: horizon ? 'surroundings' : name,
      map,
      roughness,
      metalness,
      opacity,
      transparent: opacity < 1,
      side: family === 'solid' ? FrontSide : DoubleSide,
      alphaTest: family === 'sheet' && map.userData.mimeType !== 'image/jpeg' ? CUT : 0,
    });
    // As in the walk: what gives much light shows little of what falls on it, and thin things show no relief.
    material.color.setScalar(1 / (1 + glow * glow));
    if (pattern && family !== 'sheet' && family !== 'glass') {
      material.aoMap = material.roughnessMap = material.metalnessMap = this.map(roughnessMap, pattern, 'roughness');
      material.normalMap = this.map(normalMap, pattern, 'normal');
      // The map is already as glTF wants it, with green up the image.
      material.normalScale = new Vector2(1, -1);
    }
    if (light) shine(material, light, glow, map);
    return material;
  }

  private window({ light }: KitLook): Material {
    const { bars, rooms } = this.windows.paint();
    const material = new MeshStandardMaterial({ name: 'window', map: bars, roughness: 0.18 });
    if (light) shine(material, light, ROOM_GLOW, rooms);
    return material;
  }
}
