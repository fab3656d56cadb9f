import { LoaderUtils } from 'three';
import { type GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

export const MODEL_LIMITS = { megabytes: 40, triangles: 500_000, seconds: 60 };

export interface ModelProblem {
  /** With `noClips` the model shows, without moving; with the others, the built-in figure stands in. */
  kind: 'missing' | 'damaged' | 'oversized' | 'noClips';
  url: string;
  detail: string;
}

export class ModelError extends Error {
  readonly kind: ModelProblem['kind'];

  constructor(kind: ModelProblem['kind'], detail: string) {
    super(detail);
    this.kind = kind;
  }
}

/** Stops as soon as the limit is passed, whatever length the server announced. */
async function download(url: string): Promise<ArrayBuffer> {
  const limit = MODEL_LIMITS.megabytes * 1e6;
  const response = await fetch(url, { signal: AbortSignal.timeout(MODEL_LIMITS.seconds * 1000) });
  if (!response.ok || !response.body) throw new ModelError('missing', `HTTP ${response.status}`);
  // Many servers answer an unknown path with their home page.
  if (response.headers.get('content-type')?.startsWith('text/html')) throw new ModelError('missing', 'text/html');
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > limit) {
      await reader.cancel();
      throw new ModelError('oversized', `> ${MODEL_LIMITS.megabytes} MB`);
    }
    chunks.push(next.value);
  }
  return new Blob(chunks).arrayBuffer();
}

/** The decoder is only fetched for a file that needs it; Ivo's does not. */
const decoderOnDemand = {
  supported: true,
  async decodeGltfBufferAsync(...parameters: [number, number, Uint8Array, string, string?]): Promise<Uint8Array> {
    const { MeshoptDecoder } = await import('three/addons/libs/meshopt_decoder.module.js');
    return MeshoptDecoder.decodeGltfBufferAsync(...parameters);
  },
};

/** Fetches and parses a glTF file, or throws a `ModelError`. */
export async function readModel(url: string): Promise<GLTF> {
  const bytes = await download(url).catch((error) => {
    throw error instanceof ModelError ? error : new ModelError('missing', error.message);
  });
  return new GLTFLoader()
    .setMeshoptDecoder(decoderOnDemand as never)
    .parseAsync(bytes, LoaderUtils.extractUrlBase(url));
}
