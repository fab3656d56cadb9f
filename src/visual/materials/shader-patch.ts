/** GLSL to add after a chunk of a three.js shader or, where the key starts with `-`, to put in its place. */
type Edits = Record<string, string>;

export interface ShaderPatch {
  /** Tells programs apart in the renderer's cache. */
  name: string;
  vertex: Edits;
  fragment: Edits;
}

function edit(source: string, edits: Edits): string {
  return Object.entries(edits).reduce((glsl, [key, code]) => {
    const replaces = key.startsWith('-');
    const chunk = `#include <${replaces ? key.slice(1) : key}>`;
    if (!glsl.includes(chunk)) throw new Error(`This three.js has no ${chunk} to patch; the kit is written for 0.187.`);
    return glsl.replace(chunk, replaces ? code : `${chunk}\n${code}`);
  }, source);
}

export function applyPatch(shader: { vertexShader: string; fragmentShader: string }, patch: ShaderPatch): void {
  shader.vertexShader = edit(shader.vertexShader, patch.vertex);
  shader.fragmentShader = edit(shader.fragmentShader, patch.fragment);
}
