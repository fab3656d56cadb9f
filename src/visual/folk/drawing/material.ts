import { DoubleSide, MeshStandardMaterial, type Texture } from 'three';
import type { ShaderPatch } from '../../materials/shader-patch.ts';
import type { Shading } from '../../materials/shading.ts';
import { NEUTRAL } from '../swatches.ts';

/** As bright as the street's lanterns. */
const GLOW = 3.5;
/** The inside of a garment lies in its own shade. */
const LINING = 0.45;

const PATCH: ShaderPatch = {
  name: 'folk',
  vertex: {
    common: 'attribute vec3 finish;\nvarying vec3 vFinish;\nvarying vec2 vSwatch;',
    uv_vertex: 'vFinish = finish;\nvSwatch = uv;',
  },
  fragment: {
    common: 'uniform sampler2D uSwatches;\nvarying vec3 vFinish;\nvarying vec2 vSwatch;',
    color_fragment: /* glsl */ `
      vec4 swatch = texture2D(uSwatches, vSwatch);
      if (swatch.a < 0.6) discard;
      diffuseColor.rgb *= swatch.rgb * (gl_FrontFacing ? 1.0 : ${LINING}) / ${NEUTRAL};`,
    metalnessmap_fragment: /* glsl */ `
      roughnessFactor = vFinish.x;
      metalnessFactor = vFinish.y;
      totalEmissiveRadiance = diffuseColor.rgb * (vFinish.z * ${GLOW});`,
  },
};

/** The one material of skin, hair, cloth and fur. The swatches are no `map`, which the shadow pass would read too. */
export const createFolkMaterial = (shading: Shading, swatches: Texture): MeshStandardMaterial =>
  shading.light(new MeshStandardMaterial({ name: 'folk', vertexColors: true, side: DoubleSide }), PATCH, {
    uSwatches: { value: swatches },
  });
