import {
  Data3DTexture,
  DataTexture,
  DataUtils,
  HalfFloatType,
  type IUniform,
  LinearFilter,
  type Material,
  Matrix4,
  type MeshStandardMaterial,
  RedFormat,
  type Texture,
  Vector2,
  Vector3,
  Vector4,
} from 'three';
import type { Terrain } from '../../layout/town/terrain.ts';
import { createStainTexture } from '../textures/data-textures.ts';
import type { Theme } from '../theme.ts';
import { COARSE_LIGHTING_PATCH } from './glsl/coarse-lighting.ts';
import { LIGHTING_PATCH } from './glsl/lighting.ts';
import { type LightVolume, SLABS } from './light-volume.ts';
import { provokeFirstVertex } from './provoking-vertex.ts';
import { applyPatch, type ShaderPatch } from './shader-patch.ts';
import { createSkyUniforms, moveSky } from './sky-uniforms.ts';
import { StreetFrame } from './street-frame.ts';
import { blendAmount, followSun } from './sun.ts';

function createUniforms(theme: Theme, frame: StreetFrame, stains: Texture, blank: Texture) {
  const { wetness, wind, moss, soot, rain, snow } = theme.weather;
  return {
    ...createSkyUniforms(theme),
    uToWorld: { value: frame.matrixWorld },
    uFromWorld: { value: frame.fromWorld },
    uTurnFromWorld: { value: frame.turnFromWorld },
    uTime: { value: 0 },
    uStains: { value: stains },
    uWetness: { value: wetness },
    uWind: { value: wind },
    uMoss: { value: moss },
    uSoot: { value: soot },
    uRain: { value: rain },
    uSnow: { value: snow },
    /** 0 hides what would hang in the air while time stands still. */
    uFalling: { value: 1 },
    uShelter: { value: blank },
    uFootprints: { value: blank },
    /** The corner of those two maps, in x and z. */
    uWeatherOrigin: { value: new Vector2() },
    uTerrain: { value: null as Texture | null },
    /** The corner of that map in x and z, the distance between its samples, which is 0 on flat land, and its lowest level. */
    uTerrainFrame: { value: new Vector4(0, 0, 0, 0) },
    /** Of the ground where the visitor is. The haze lies on it, and the mirror in it. */
    uLevel: { value: 0 },
    uLampIntensity: { value: theme.light.lampIntensity },
    /** The bounce is baked at the start of the street, and grows with the key light. */
    uBounceGain: { value: 1 },
    uVolume: { value: null as Data3DTexture | null },
    /** The first probe's position, then the distance between probes. */
    uVolumeOrigin: { value: new Vector4(0, 0, 0, 1) },
    uVolumeCounts: { value: new Vector3(1, 1, 1) },
    /** The cell that the light fades away from, in x and z; and one over its reach in cells, or 0 for no end. */
    uVolumeFocus: { value: new Vector3() },
    /** From 0 to 1 as the baked light fades in. */
    uBakeMix: { value: 0 },
    uMirror: { value: null as Texture | null },
    uMirrorMatrix: { value: new Matrix4() },
    uMirrorMix: { value: 0 },
  } satisfies Record<string, IUniform>;
}

function heightMap(halfFloats: Uint16Array, columns: number): DataTexture {
  const map = new DataTexture(halfFloats, columns, halfFloats.length / columns, RedFormat, HalfFloatType);
  return Object.assign(map, { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true });
}

export type ShadingUniforms = ReturnType<typeof createUniforms>;

/** The time, the air and the baked light of one street, as uniforms that all its materials share. */
export class Shading {
  readonly uniforms: ShadingUniforms;
  /** Where all this lies in the world. A street hangs it in its group. */
  readonly frame = new StreetFrame();
  private readonly stains = createStainTexture();
  private readonly blank = new DataTexture(new Uint8Array(4));
  private shelter: DataTexture | undefined;
  private terrain: DataTexture | undefined;
  private volume: Data3DTexture | undefined;
  private readonly materials: Material[] = [];
  /** Change these two through `setLean`. */
  lean = false;
  coarse = false;

  private readonly theme: Theme;

  constructor(theme: Theme) {
    this.theme = theme;
    this.uniforms = createUniforms(theme, this.frame, this.stains, this.blank);
    this.blank.needsUpdate = true;
  }

  /** A street's shaders hold no code for the weather that it lacks. */
  private defines(): string {
    const { rain, snow, wetness, soot, moss } = this.theme.weather;
    const weather = { RAINING: rain, SNOWING: snow, WET: wetness + rain, SOOTY: soot, MOSSY: moss };
    return Object.entries({ ...weather, LEAN: this.lean, COARSE: this.coarse })
      .map(([name, wanted]) => (wanted ? `#define ${name}\n` : ''))
      .join('');
  }

  /**
   * Lean shaders read fewer stains, reliefs and shadows. Coarse ones leave to the vertices the light that varies slowly.
   * A change compiles them all again.
   */
  setLean(lean: boolean, coarse: boolean = lean): void {
    if (lean === this.lean && coarse === this.coarse) return;
    this.lean = lean;
    this.coarse = coarse;
    for (const material of this.materials) material.needsUpdate = true;
  }

  /** Makes any standard material stand in this light and this haze. */
  light<M extends MeshStandardMaterial>(material: M, patch?: ShaderPatch, uniforms: Record<string, IUniform> = {}): M {
    this.materials.push(material);
    material.onBeforeCompile = (shader, renderer) => {
      if (patch) provokeFirstVertex(renderer);
      Object.assign(shader.uniforms, this.uniforms, uniforms);
      // A patch writes next to its chunk, so the one applied last declares first.
      if (patch) applyPatch(shader, patch);
      applyPatch(shader, this.coarse ? COARSE_LIGHTING_PATCH : LIGHTING_PATCH);
      shader.fragmentShader = this.defines() + shader.fragmentShader;
      if (shader.skinning) shader.fragmentShader = `#define MOVES\n${shader.fragmentShader}`;
    };
    material.customProgramCacheKey = () => `lit ${patch?.name} ${this.defines()}`;
    return material;
  }

  /** Keeps the haze, the reflections and the baked light in step with the sky's `updateSun`. */
  readonly updateSun = followSun((share) => {
    const { light, later } = this.theme;
    moveSky(this.uniforms, this.theme, share);
    this.uniforms.uLampIntensity.value = blendAmount(light.lampIntensity, later.lampIntensity, share);
    this.uniforms.uBounceGain.value = light.keyIntensity
      ? blendAmount(light.keyIntensity, later.keyIntensity, share) / light.keyIntensity
      : 1;
  });

  /** The same texels may be given again, once they have changed. */
  setVolume({ texels, grid }: LightVolume): void {
    const [countX, countY, countZ] = grid.counts;
    if (this.volume?.image.data !== texels) {
      this.volume?.dispose();
      this.volume = new Data3DTexture(texels, countX, countY * SLABS.length, countZ);
      this.volume.minFilter = this.volume.magFilter = LinearFilter;
    }
    this.volume.needsUpdate = true;
    this.uniforms.uVolume.value = this.volume;
    this.uniforms.uVolumeOrigin.value.set(...grid.origin, grid.spacing);
    this.uniforms.uVolumeCounts.value.set(countX, countY, countZ);
  }

  /** The heights of a `Shelter`, as half floats. */
  setShelter(heights: Uint16Array, columns: number): void {
    this.shelter?.dispose();
    this.uniforms.uShelter.value = this.shelter = heightMap(heights, columns);
  }

  setTerrain({ levels, columns, bounds, spacing, lowest }: Terrain): void {
    this.terrain?.dispose();
    const heights = Uint16Array.from(levels, (level) => DataUtils.toHalfFloat(level - lowest));
    this.uniforms.uTerrain.value = this.terrain = heightMap(heights, columns);
    this.uniforms.uTerrainFrame.value.set(bounds.minX, bounds.minZ, spacing, lowest);
  }

  /** Takes another's values, for what walks from street to street and keeps its own materials. */
  follow(other: Shading): void {
    this.setLean(other.lean, other.coarse);
    const mine: Record<string, IUniform> = this.uniforms;
    const theirs: Record<string, IUniform> = other.uniforms;
    // Not the mirror: what follows is drawn into it, and may not read it meanwhile.
    for (const name in mine) if (!name.startsWith('uMirror')) mine[name].value = theirs[name].value;
  }

  dispose(): void {
    for (const owned of [this.stains, this.blank, this.volume, this.shelter, this.terrain]) owned?.dispose();
  }
}
