import { LoaderUtils } from 'three';
import { type GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { download } from '../core/download.ts';

export const MODEL_LIMITS = { megabytes: 40, triangles: 500_000 };

/** Why a character cannot be shown as it is. */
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
  const limit = MODEL_LIMITS.megabytes * 1e6;
  const bytes = await download(url, limit).catch((error) => {
    throw new ModelError('missing', error.message);
  });
  if (bytes.length > limit) throw new ModelError('oversized', `> ${MODEL_LIMITS.megabytes} MB`);
  return new GLTFLoader()
    .setMeshoptDecoder(decoderOnDemand as never)
    .parseAsync(bytes.buffer, LoaderUtils.extractUrlBase(url));
}
