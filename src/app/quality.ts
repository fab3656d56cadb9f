export const QUALITIES = {
  low: { pixelRatio: 1, shadowMapSize: 1024, air: false, mirror: false },
  medium: { pixelRatio: 1.25, shadowMapSize: 2048, air: true, mirror: false },
  high: { pixelRatio: 1.5, shadowMapSize: 2048, air: true, mirror: true },
};

export type QualityName = keyof typeof QUALITIES;
export type Quality = (typeof QUALITIES)[QualityName];

/** Low where the browser draws without a GPU, medium on a phone or a tablet, and high elsewhere. */
export function defaultQuality(gl: WebGL2RenderingContext): QualityName {
  const named = gl.getParameter(gl.RENDERER);
  // Only Chromium and Safari hide the name; Firefox warns if it is asked the old way.
  const unmasked = named === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
  if (
    /swiftshader|llvmpipe|software|basic render/i.test(
      unmasked ? gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL) : named,
    )
  )
    return 'low';
  return matchMedia('(pointer: coarse)').matches ? 'medium' : 'high';
}
