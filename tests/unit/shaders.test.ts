import { Scene, ShaderChunk, ShaderLib } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { composeStreet, loadStreet, themeOf } from '../../src/index.ts';
import { loadEra } from '../../src/tableaux/load-era.ts';
import { TABLEAUX } from '../../src/tableaux/tableaux.ts';
import { PARTICLE_SHADERS } from '../../src/visual/light/particles.glsl.ts';
import { DOME_SHADERS, STAR_SHADERS } from '../../src/visual/light/sky.glsl.ts';
import { AIR_EFFECT_SHADER, AIR_PASS_SHADERS } from '../../src/visual/post/air.glsl.ts';
import { createEdgeBlur } from '../../src/visual/post/edge-blur.ts';
import { Grade } from '../../src/visual/post/grade.ts';
import { meshesOf } from './geometry-checks.ts';

const compose = (definition) => composeStreet(new Scene(), themeOf(definition.file), definition);
const street = compose(loadStreet({ era: 'future', length: 20 }));
const materials = new Set(
  meshesOf(street.group).flatMap(({ material, customDepthMaterial = [] }) => [material, customDepthMaterial].flat()),
);

/** A material's shaders, as a renderer with these extensions would have it patch them. */
function compile(material, extensions = {}) {
  const stock = material.isShaderMaterial ? material : ShaderLib[material.isMeshDepthMaterial ? 'depth' : 'standard'];
  const shader = { vertexShader: stock.vertexShader, fragmentShader: stock.fragmentShader, uniforms: {} };
  material.onBeforeCompile(shader, { getContext: () => ({ getExtension: (name) => extensions[name] ?? null }) });
  return shader;
}

describe('flat varyings', () => {
  test('each material that has any asks its renderer for the first vertex', () => {
    const flat = [...materials].filter((material) => compile(material).vertexShader.includes('flat varying'));
    expect(flat.length).toBeGreaterThan(5);
    for (const material of flat) {
      const extension = { FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d, provokingVertexWEBGL: vi.fn() };
      compile(material, { WEBGL_provoking_vertex: extension });
      expect(extension.provokingVertexWEBGL, material.name || material.type).toHaveBeenCalledWith(0x8e4d);
    }
  });

  test.each(TABLEAUX)('in $year, they are the same at the three corners of each triangle', async ({ era }) => {
    const { group } = compose(await loadEra(era));
    const tally = { triangles: 0, uneven: 0 };
    for (const { name, geometry } of meshesOf(group)) {
      const index = geometry.index.array;
      const sources = { window: ['trait'], particles: ['source', 'look', 'chance'], plaque: [] }[name] ?? ['finish'];
      for (const { array, itemSize } of sources.map((source) => geometry.attributes[source])) {
        for (let i = 0; i < index.length; i += 3, tally.triangles++)
          for (let k = 0; k < itemSize; k++)
            for (const corner of [1, 2])
              if (array[index[i + corner] * itemSize + k] !== array[index[i] * itemSize + k]) tally.uneven++;
      }
    }
    expect(tally.triangles).toBeGreaterThan(10_000);
    expect(tally.uneven).toBe(0);
  });
});

describe('nothing is left undefined by GLSL ES 3.00', () => {
  const bare = (glsl) => glsl.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '');
  const shaders = [
    ...[...materials].map((material) => compile(material)),
    PARTICLE_SHADERS,
    DOME_SHADERS,
    STAR_SHADERS,
    AIR_PASS_SHADERS,
    ...[AIR_EFFECT_SHADER, createEdgeBlur().fragmentShader, new Grade().fragmentShader].map((fragmentShader) => ({
      fragmentShader,
    })),
  ];
  const fragments = shaders.map(({ fragmentShader }) => bare(fragmentShader));
  const all = shaders.map(({ vertexShader = '', fragmentShader }) => bare(vertexShader + fragmentShader)).join('\n');
  const DERIVATIVE = /\b(dFdx|dFdy|fwidth|texture|texture2D|readColor|mipLevel|tileFrame|readMirror)\(/;

  /** Each `if` and `?`, with all that it governs. */
  function branchesOf(glsl) {
    const closing = (from, open, close) => {
      for (let at = from, depth = 0; ; at++) {
        depth += Number(glsl[at] === open) - Number(glsl[at] === close);
        if (depth === 0) return at + 1;
      }
    };
    const ifs = [...glsl.matchAll(/(?<!#)\bif \(/g)].map(({ index }) => {
      const start = closing(index + 3, '(', ')');
      const end = glsl[start + 1] === '{' ? closing(start + 1, '{', '}') : glsl.indexOf(';', start);
      return { condition: glsl.slice(index + 4, start - 1), body: glsl.slice(start, end) };
    });
    return [...ifs, ...[...glsl.matchAll(/(.*)\?([^;]*)/g)].map(([, condition, body]) => ({ condition, body }))];
  }

  test('a derivative is taken only in a branch that a whole triangle takes', () => {
    const conditions = fragments.flatMap(branchesOf).filter(({ body }) => DERIVATIVE.test(body));
    expect(new Set(conditions.map(({ condition }) => condition))).toEqual(
      new Set(['vFinish.x < 0.0', 'vFinish.x >= 0.0 && fromAbove', 'uMirrorMix > 0.0']),
    );
  });

  test('none is taken after a discard', () => {
    const tails = fragments.flatMap((glsl) => glsl.match(/discard[\s\S]*/) ?? []);
    expect(tails.length).toBeGreaterThan(1);
    for (const tail of tails) {
      expect(tail).not.toMatch(DERIVATIVE);
      for (const [, chunk] of tail.matchAll(/#include <(\w+)>/g)) expect(ShaderChunk[chunk]).not.toMatch(/dFd|fwidth/);
    }
  });

  test('no hash takes the sine of a large number', () => {
    expect(all.match(/sin\(dot\(.*/g)).toBeNull();
  });

  test('each smoothstep runs uphill', () => {
    const edges = [...all.matchAll(/smoothstep\(([^,]+),([^,]+),/g)];
    expect(edges.length).toBeGreaterThan(0);
    for (const [, from, to] of edges) expect(Number(from)).toBeLessThan(Number(to));
  });
});
