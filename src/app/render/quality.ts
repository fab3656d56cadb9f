export interface Quality {
  /** Pixels drawn for each CSS pixel, at most. */
  pixelRatio: number;
  /** The main pass draws fewer triangles than this, with the traveler and the sky. */
  triangles: number;
  /** The fine level of shapes waits until they err by so many pixels. */
  leniency: number;
  shadowMapSize: number;
  /** Whole reliefs, all the light worked out at each pixel, and the finest level of the bloom. */
  fine: boolean;
  /** Lean shaders, and a blur along edges in place of SMAA. */
  lean: boolean;
  air: boolean;
  /** Whether every wet street is mirrored, or only one that is `reflective`. */
  mirror: 'if reflective' | 'when wet';
}

export const QUALITIES = {
  low: {
    pixelRatio: 1,
    triangles: 60_000,
    leniency: 3,
    shadowMapSize: 1024,
    fine: false,
    lean: true,
    air: false,
    mirror: 'if reflective',
  },
  medium: {
    pixelRatio: 1.25,
    triangles: 120_000,
    leniency: 1,
    shadowMapSize: 2048,
    fine: false,
    lean: false,
    air: true,
    mirror: 'if reflective',
  },
  high: {
    pixelRatio: 1.5,
    triangles: 120_000,
    leniency: 1,
    shadowMapSize: 2048,
    fine: true,
    lean: false,
    air: true,
    mirror: 'when wet',
  },
} satisfies Record<string, Quality>;

export type QualityName = keyof typeof QUALITIES;

/** What the walk may choose by itself. The first two are `low` with fewer pixels, for a device that still lags. */
export const LADDER: readonly Quality[] = [
  ...[0.5, 0.7].map((pixelRatio) => ({ ...QUALITIES.low, pixelRatio })),
  ...Object.values(QUALITIES),
];

export function rendererName(gl: WebGL2RenderingContext): string {
  const named = gl.getParameter(gl.RENDERER);
  // Only Chromium and Safari hide the name; Firefox warns if it is asked the old way.
  const unmasked = named === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
  return unmasked ? gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL) : named;
}

/** Where the search starts: low where the browser draws without a GPU, and medium elsewhere. */
export const firstGuess = (gl: WebGL2RenderingContext): QualityName =>
  /swiftshader|llvmpipe|software|basic render/i.test(rendererName(gl)) ? 'low' : 'medium';
