/** Light and weather are worked out in the street's own coordinates, wherever its group has been put. */
export const FRAME_GLSL = /* glsl */ `
uniform mat4 uFromWorld;
uniform mat3 uTurnFromWorld;

vec3 pointInStreet(vec3 inWorld) { return (uFromWorld * vec4(inWorld, 1.0)).xyz; }
vec3 streetEye() { return pointInStreet(cameraPosition); }
vec3 toStreet(vec3 inView) { return uTurnFromWorld * (inView * mat3(viewMatrix)); }
vec3 toView(vec3 inStreet) { return mat3(viewMatrix) * (inStreet * uTurnFromWorld); }
/** The length of a vector of the view, as the street measures it. */
float metres(vec3 inView) { return length(inView) * length(uFromWorld[0].xyz); }
`;
