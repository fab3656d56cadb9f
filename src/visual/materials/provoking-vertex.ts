import type { WebGLRenderer } from 'three';

interface ProvokingVertex {
  FIRST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(convention: number): void;
}

/**
 * Has `flat` varyings come from a triangle's first vertex. WebGL takes the last, which Metal and Direct3D can only do
 * by rewriting each draw's indices. The kit's are the same at all three.
 *
 * Call it from `onBeforeCompile`, which runs in whichever renderer draws a material, and again after a lost context.
 */
export function provokeFirstVertex(renderer: WebGLRenderer): void {
  const extension: ProvokingVertex | null = renderer.getContext().getExtension('WEBGL_provoking_vertex');
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}
