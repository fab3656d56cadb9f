import { AIR_GLSL } from '../materials/glsl/air.ts';

const CLOUDS = /* glsl */ `
${AIR_GLSL}
uniform float uClouds, uDiscRadius;

/** A flat layer seen in perspective, drifting with the wind. */
float cloudDensity(vec3 direction) {
  vec2 at = direction.xz / (max(direction.y, 0.0) + 0.2) * vec2(0.17, 0.2) + vec2(uTime * 0.0015 + 0.31, 0.62);
  vec4 broad = textureLod(uStains, at, 0.0);
  vec4 fine = textureLod(uStains, at * 3.1 + (broad.gb - 0.5) * 0.12, 0.0);
  float clearing = ramp(uDiscRadius * 3.5, uDiscRadius, distance(direction, uDiscDirection)) * 0.2;
  return broad.r * 0.6 + fine.g * 0.22 + fine.b * 0.12 + fine.a * 0.06 - (0.8 - uClouds * 0.5) - clearing;
}
`;

/** The sky follows the camera, turns with its parent, and is drawn at the far plane, so its radius hides nothing. */
const AT_INFINITY = /* glsl */ `
  gl_Position = (projectionMatrix * vec4(mat3(modelViewMatrix) * position, 1.0)).xyww;
  #ifdef USE_REVERSED_DEPTH_BUFFER
    gl_Position.z = 0.0;
  #endif
`;

const TO_SCREEN = /* glsl */ `
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
`;

export const DOME_SHADERS = {
  vertexShader: /* glsl */ `
    varying vec3 vDirection;
    void main() {
      vDirection = position;
      ${AT_INFINITY}
    }`,
  fragmentShader: /* glsl */ `
    ${CLOUDS}
    uniform vec3 uDisc;
    uniform float uDiscFace, uCloudLight;
    varying vec3 vDirection;

    float sea(vec2 at, vec2 centre, float radius) { return ramp(radius * 1.35, radius * 0.3, distance(at, centre)); }

    /** The seas that people read as a face: two eyes, a cheek and a mouth. */
    float moonFace(vec2 at) {
      vec4 rough = textureLod(uStains, at * 0.22 + 0.4, 0.0);
      vec2 p = at + (rough.gb - 0.5) * 0.16;
      float seas = sea(p, vec2(-0.3, 0.45), 0.36) + sea(p, vec2(0.24, 0.42), 0.25) + sea(p, vec2(0.45, 0.12), 0.27)
        + sea(p, vec2(-0.62, 0.05), 0.36) * 0.8 + sea(p, vec2(-0.18, -0.36), 0.26) + sea(p, vec2(0.76, 0.33), 0.13);
      return (1.0 - 0.5 * min(seas, 1.0)) * (0.86 + rough.a * 0.24);
    }

    void main() {
      vec3 direction = normalize(vDirection);
      vec3 clear = skyColor(direction);
      float fromDisc = distance(direction, uDiscDirection) / uDiscRadius;
      vec3 right = normalize(cross(uDiscDirection, vec3(1e-4, 1.0, 0.0)));
      vec2 onDisc = vec2(dot(direction, right), dot(direction, cross(right, uDiscDirection))) / uDiscRadius;
      vec3 color = clear + uDisc * (0.5 * exp(-fromDisc * 0.95) + mix(0.4, 0.03, uDiscFace) * exp(-fromDisc * 0.24));
      if (fromDisc < 1.3) color = mix(color, uDisc * mix(9.0, 1.15 * moonFace(onDisc), uDiscFace), ramp(mix(1.3, 1.02, uDiscFace), mix(0.5, 0.96, uDiscFace), fromDisc));

      // A cloud is bright where it thins toward the light, and dark in its depth.
      float density = direction.y > 0.02 ? cloudDensity(direction) : 0.0;
      if (density > 0.0) {
        float lit = clamp((density - cloudDensity(normalize(mix(direction, uDiscDirection, 0.02 / (fromDisc * uDiscRadius + 0.1))))) * 9.0 + 0.3, 0.0, 1.0);
        float near = exp(-fromDisc * uDiscRadius * 3.4);
        vec3 cloud = mix(clear, uHorizon, 0.3) * 0.6 + uGlow * (uCloudLight + near * 1.3) * (lit * 0.75 + 0.25) * exp(-max(density, 0.0) * 7.0);
        color = mix(color, cloud, ramp(0.0, 0.09, density) * ramp(0.02, 0.2, direction.y) * 0.94);
      }
      gl_FragColor = vec4(color, 1.0);
      ${TO_SCREEN}
    }`,
};

export const STAR_SHADERS = {
  vertexShader: /* glsl */ `
    ${CLOUDS}
    attribute float magnitude;
    uniform float uStarOpacity;
    varying float vBrightness;
    void main() {
      vec3 direction = normalize(position);
      float unveiled = ramp(0.02, -0.04, cloudDensity(direction)) * ramp(0.08, 0.4, direction.y);
      unveiled *= ramp(uDiscRadius * 1.5, uDiscRadius * 6.0, distance(direction, uDiscDirection));
      vBrightness = uStarOpacity * unveiled * (0.25 + magnitude * 1.6) * (0.85 + 0.15 * sin(uTime * 1.7 + position.x));
      gl_PointSize = 2.0 + magnitude * 1.5;
      ${AT_INFINITY}
    }`,
  fragmentShader: /* glsl */ `
    varying float vBrightness;
    void main() {
      gl_FragColor = vec4(vec3(0.85, 0.92, 1.0), vBrightness * (1.0 - smoothstep(0.1, 0.6, length(gl_PointCoord - 0.5))));
      ${TO_SCREEN}
    }`,
};
