import { RAMP_GLSL } from '../materials/glsl/ramp.ts';
import { VOLUME_GLSL } from '../materials/glsl/volume.ts';

/** Turns what any kind of depth buffer holds into what the usual kind would. Needs `cameraNear` and `cameraFar`. */
const USUAL_DEPTH = /* glsl */ `
float usualDepth(float stored) {
  #if defined(USE_LOGARITHMIC_DEPTH_BUFFER)
    float metres = max(exp2(stored * log2(cameraFar + 1.0)) - 1.0, cameraNear);
    return cameraFar / (cameraFar - cameraNear) * (1.0 - cameraNear / metres);
  #elif defined(USE_REVERSED_DEPTH_BUFFER)
    return 1.0 - stored;
  #else
    return stored;
  #endif
}
`;

/** At half resolution: the light that the air scatters in RGB, and contact shade in alpha. */
export const AIR_PASS_SHADERS = {
  vertexShader: /* glsl */ `
    void main() {
      gl_Position = vec4(position.xy, 1.0, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    ${RAMP_GLSL}
    ${VOLUME_GLSL}
    uniform float uLevel;
    uniform highp sampler2D uDepth;
    uniform highp sampler2DShadow uShadow;
    uniform mat4 uUnproject, uEye, uShadowMatrix;
    uniform vec3 uShafts, uKeyDirection, uDiscDirection;
    uniform sampler2D uStains;
    uniform float uLampGlow, uSmoke, uScale, uTime, cameraNear, cameraFar;
    uniform int uTaps;
    ${USUAL_DEPTH}

    const float CONTACT_RADIUS = 0.6;
    const float AIR_REACH = 36.0;

    ivec2 size;

    vec3 viewPoint(ivec2 pixel) {
      float depth = texelFetch(uDepth, clamp(pixel, ivec2(0), size - 1), 0).r;
      // A reversed camera's own projection gives depths as they are stored.
      #ifndef USE_REVERSED_DEPTH_BUFFER
        depth = usualDepth(depth) * 2.0 - 1.0;
      #endif
      vec4 point = uUnproject * vec4((vec2(pixel) + 0.5) / vec2(size) * 2.0 - 1.0, depth, 1.0);
      return point.xyz / point.w * uScale;
    }

    /** The slope toward whichever neighbour lies on the same surface. */
    vec3 slopeAt(ivec2 pixel, vec3 point, ivec2 along) {
      vec3 after = viewPoint(pixel + along) - point;
      vec3 before = point - viewPoint(pixel - along);
      return abs(after.z) < abs(before.z) ? after : before;
    }

    float contact(ivec2 pixel, vec3 point, float dither) {
      vec3 normal = normalize(cross(slopeAt(pixel, point, ivec2(1, 0)), slopeAt(pixel, point, ivec2(0, 1))) + vec3(0.0, 0.0, 1e-12));
      float reach = float(size.y) * min(0.5 * CONTACT_RADIUS / (uUnproject[1].y * -point.z), 0.11);
      float shade = 0.0;
      for (int i = 0; i < uTaps; i++) {
        float turn = float(i) * 2.4 + dither * 6.2832;
        float along = (float(i) + fract(dither * 4.0) + 0.3) / float(uTaps);
        vec3 away = viewPoint(pixel + ivec2(vec2(cos(turn), sin(turn)) * (along * along * reach + 2.0))) - point;
        float span = length(away) + 1e-4;
        shade += max(dot(away, normal) / span - 0.1, 0.0) * ramp(CONTACT_RADIUS * 1.6, CONTACT_RADIUS * 0.6, span);
      }
      return 1.0 - min(shade * 2.3 / float(uTaps), 0.75) * ramp(45.0, 15.0, -point.z);
    }

    /** Smoke far off, before the sun, lets it through in rays: the same all along a line that leaves the disc. */
    float gapInSmoke(vec3 ray) {
      vec3 outward = normalize(ray - uDiscDirection * dot(ray, uDiscDirection) + 1e-5);
      vec4 smoke = textureLod(uStains, outward.xy * 0.36 + uEye[3].xz * 0.004 + uTime * 0.003, 0.0);
      return mix(1.0, 0.2 + 2.4 * ramp(0.44, 0.66, smoke.g * 0.7 + smoke.b * 0.3), ramp(0.02, 0.14, distance(ray, uDiscDirection)));
    }

    vec3 scattered(vec3 point, float dither) {
      vec3 ray = mat3(uEye) * normalize(point);
      float stride = min(length(point), AIR_REACH) / float(uTaps);
      float toward = max(dot(ray, uKeyDirection), 0.0);
      vec3 shafts = uShafts * (0.12 + toward * toward * toward * toward) * mix(1.0, gapInSmoke(ray), uSmoke);
      vec3 light = vec3(0.0);
      for (int i = 0; i < uTaps; i++) {
        vec3 at = uEye[3].xyz + ray * (float(i) + dither) * stride;
        vec3 cell = volumeCell(at, uLevel);
        vec3 lamps = readLamps(cell).rgb;
        // The halos draw the core of a lamp, which a few steps could only find by luck.
        light += lamps / (1.0 + lamps.r * 0.2) * volumeWeight(cell) * uLampIntensity * uLampGlow;
        light += shafts * textureLod(uShadow, (uShadowMatrix * vec4(at, 1.0)).xyz, 0.0) * exp(-max(at.y - uLevel, 0.0) * 0.08);
      }
      return light * stride;
    }

    void main() {
      size = textureSize(uDepth, 0);
      // An ordered 4 by 4 pattern: a 4 by 4 blur cancels it exactly, where noise would leave grain.
      ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
      int mixed = cell.x ^ cell.y;
      float dither = (float((mixed & 1) * 8 + (cell.y & 1) * 4 + (mixed & 2) + (cell.y >> 1)) + 0.5) / 16.0;
      ivec2 pixel = ivec2(gl_FragCoord.xy) * 2;
      vec3 point = viewPoint(pixel);
      gl_FragColor = vec4(scattered(point, dither), contact(pixel, point, dither));
    }`,
};

/** Lays the air over the frame, blurring it only among pixels at about the same depth. */
export const AIR_EFFECT_SHADER = /* glsl */ `
${RAMP_GLSL}
uniform sampler2D uAir;
uniform bool uInAir;
${USUAL_DEPTH}

float depthAt(int x, int y) { return usualDepth(texelFetch(depthBuffer, ivec2(x, y) * 2, 0).r); }
vec4 airAt(int x, int y) { return texelFetch(uAir, ivec2(x, y), 0); }

void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
  outputColor = inputColor;
  if (!uInAir) return;
  ivec2 last = textureSize(uAir, 0) - 1;
  ivec2 first = ivec2(gl_FragCoord.xy) / 2 - 2 + (ivec2(gl_FragCoord.xy) & 1);
  ivec4 x = clamp(first.x + ivec4(0, 1, 2, 3), 0, last.x);
  // Distances are inversely as what their depths lack of this one.
  float beyond = cameraFar / (cameraFar - cameraNear);
  float here = beyond - readDepth(uv);
  vec4 sum = vec4(0.0);
  float total = 0.0;
  for (int row = 0; row < 4; row++) {
    int y = clamp(first.y + row, 0, last.y);
    vec4 depths = vec4(depthAt(x.x, y), depthAt(x.y, y), depthAt(x.z, y), depthAt(x.w, y));
    vec4 weights = smoothstep(-0.09, -0.03, -abs(here / (beyond - depths) - 1.0)) + 1e-3;
    sum += mat4(airAt(x.x, y), airAt(x.y, y), airAt(x.z, y), airAt(x.w, y)) * weights;
    total += dot(weights, vec4(1.0));
  }
  sum /= total;
  // What shines is not shaded.
  float contact = mix(sum.a, 1.0, ramp(0.35, 1.2, luminance(inputColor.rgb)));
  outputColor = vec4(inputColor.rgb * contact + sum.rgb, inputColor.a);
}
`;
