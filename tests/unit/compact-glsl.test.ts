import { expect, test } from 'vitest';
import { compactGlsl, compactTemplates } from '../../scripts/compact-glsl.mjs';

test('a shader loses its comments and spare spaces, but no directive changes and no two signs join', () => {
  const source = `/** Why. */
    #define HALF (0.5)
    float f(float a, float b) { // How.
      return a - -b + HALF;
    }`;
  expect(compactGlsl(source).trim()).toBe('#define HALF (0.5)\nfloat f(float a,float b){\nreturn a - -b+HALF;\n}');
});

test('only marked templates are compacted, and not the expressions in them', () => {
  const around = (glsl) => `const a = /* glsl */ \`${glsl}\`;\nconst b = \`x = 1; // kept\`;`.replaceAll('%', '$');
  expect(compactTemplates(around('x = y - %{f(1, 2)}; // gone'))).toBe(around('x=y - %{f(1, 2)};'));
});
