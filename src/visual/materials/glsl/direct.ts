/**
 * Stands in for three.js's direct lighting, at a fraction of its cost. Every light is diffused, but only the brightest
 * at each point makes a highlight.
 */
export const DIRECT_GLSL = /* glsl */ `
vec3 directIrradiance = vec3(0.0);
IncidentLight brightest = IncidentLight(vec3(0.0), vec3(0.0, 0.0, 1.0), true);

void gatherLight(IncidentLight light, vec3 normal) {
  vec3 received = light.color * saturate(dot(normal, light.direction));
  directIrradiance += received;
  if (received.r + received.b > brightest.color.r + brightest.color.b) brightest = IncidentLight(received, light.direction, true);
}

#undef RE_Direct
#define RE_Direct(light, position, normal, view, coat, material, reflected) gatherLight(light, normal)

float grazing(float cosine) {
  float away = 1.0 - cosine;
  float squared = away * away;
  return squared * squared * away;
}

/** GGX, with Hammon's visibility term, which needs no square root. */
vec3 highlight(vec3 toLight, vec3 toEye, vec3 normal, vec3 faceOn, float roughness) {
  vec3 between = normalize(toLight + toEye + 1e-6);
  float alpha = roughness * roughness;
  float lit = saturate(dot(normal, toLight));
  float seen = saturate(dot(normal, toEye));
  float visibility = 0.5 / (mix(2.0 * lit * seen, lit + seen, alpha) + 1e-4);
  // Earth and turf shade their own grain, and do not glare at a low sun.
  return mix(faceOn, vec3(1.0), grazing(saturate(dot(toEye, between))) * ramp(1.02, 0.9, roughness)) * (visibility * D_GGX(alpha, saturate(dot(normal, between))));
}

#if defined(USE_SHADOWMAP) && defined(SHADOWMAP_TYPE_PCF)
  /** The hardware filters each tap, so four on a turned grid are smooth with no noise. */
  float readShadow(sampler2DShadow map, vec2 size, float strength, float bias, float radius, vec4 projected, float cosine) {
    #ifdef USE_REVERSED_DEPTH_BUFFER
      bias = -bias;
    #endif
    vec3 at = projected.xyz / projected.w + vec3(0.0, 0.0, bias);
    // Nothing need be read for what turns its back on the light, or lies beyond the map.
    if (cosine <= 0.0 || max(max(abs(at.x - 0.5), abs(at.y - 0.5)), at.z - 0.5) > 0.5) return 1.0;
    #ifdef LEAN
      float lit = textureLod(map, at, 0.0);
    #else
      vec3 across = vec3(vec2(0.64, 0.26) * radius / size, 0.0);
      vec3 up = vec3(-across.y, across.x, 0.0);
      float lit = 0.25 * (textureLod(map, at + across, 0.0) + textureLod(map, at - across, 0.0) + textureLod(map, at + up, 0.0) + textureLod(map, at - up, 0.0));
    #endif
    return mix(1.0, lit, strength);
  }
  #define getShadow(map, size, strength, bias, radius, projected) readShadow(map, size, strength, bias, radius, projected, dot(normal, directLight.direction))
#endif
`;
