import { Mesh, type Object3D, Scene } from 'three';
import { paintAhead } from '../jobs/run-job.ts';
import { checkCanvas } from './canvas.ts';
import type { Omission } from './find-pieces.ts';
import { trimHorizon } from './horizon.ts';
import { joinRuns } from './join-runs.ts';
import { figuresUnder, splitIntoBatches } from './parts.ts';
import { PlainMaterials } from './plain-materials.ts';
import { WindowAtlas } from './window-atlas.ts';

/** The options of `exportGlb`. */
export interface ExportOptions {
  /** Told once of all that is drawn but cannot be written, if there is any. Default: a warning that names each. */
  onOmitted?(omissions: Omission[]): void;
}

function warnOf(omissions: readonly Omission[]): void {
  const names = omissions.map(({ object, reason }) => `"${object.name || object.type}" (${reason})`);
  console.warn(`exportGlb: the file cannot hold ${[...new Set(names)].join(', ')}.`);
}

/**
 * Writes a house, a prop or a street's `group`, merged or not, as the bytes of a `.glb` file with ordinary PBR
 * materials. The object is written about its own origin, in its present pose, and is left as it was.
 *
 * It needs a browser's canvas. It rejects in Node, and when the object has nothing to draw.
 *
 * @example const file = new Blob([await exportGlb(house.group)], { type: 'model/gltf-binary' })
 */
export async function exportGlb(
  object: Object3D,
  { onOmitted = warnOf }: ExportOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  if (!object?.isObject3D)
    throw new TypeError('exportGlb: expected a three.js object, such as the `group` of a house or of a street.');
  checkCanvas();

  // Every vertex is copied before the first wait, during which the object may move or be disposed of.
  const { root, batches, omissions } = splitIntoBatches(object);
  if (omissions.length > 0) onOmitted(omissions);
  if (batches.length === 0) throw new RangeError(`exportGlb: "${root.name}" holds no visible mesh.`);
  const windows = new WindowAtlas(batches);
  const copies = batches.map((batch) => ({ ...batch, geometry: joinRuns(batch, windows) }));
  trimHorizon(copies);

  const patterns = new Set(batches.flatMap(({ look }) => ('own' in look ? [] : (look.pattern ?? []))));
  const [{ GLTFExporter }, figures] = await Promise.all([
    import('three/addons/exporters/GLTFExporter.js'),
    figuresUnder(object),
    paintAhead([...patterns]),
    document.fonts.ready,
  ]);
  const materials = new PlainMaterials(windows);
  for (const { node, look, geometry } of copies) {
    const material = materials.of(look);
    node.add(Object.assign(new Mesh(geometry, material), { name: material.name }));
  }
  for (const figure of figures) root.add(figure);
  const scene = Object.assign(new Scene(), { name: root.name }).add(root);
  return new Uint8Array((await new GLTFExporter().parseAsync(scene, { binary: true })) as ArrayBuffer);
}
