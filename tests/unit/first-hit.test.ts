import { Mesh, Raycaster, TorusKnotGeometry, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { firstHit, SCANS_BEFORE_A_TREE } from '../../src/app/visit/first-hit.ts';
import { Random } from '../../src/core/random.ts';

const random = new Random('rays');
const rays = Array.from({ length: 3 * SCANS_BEFORE_A_TREE }, () => {
  const from = new Vector3(random.range(1, 5), random.range(-2, 2), 6);
  return new Raycaster(from, new Vector3(random.range(-0.1, 0.1), 0, -1).normalize(), 0, random.range(5, 8));
});
const scanned = (mesh) => rays.map((ray) => ray.intersectObject(mesh)[0]?.faceIndex);
const picked = (mesh) => rays.map((ray) => firstHit(ray, [mesh])?.faceIndex);

test('a mesh that is often picked is no longer scanned, gives the same hits, and may change its triangles', async () => {
  const mesh = new Mesh(new TorusKnotGeometry());
  mesh.translateX(3).rotateY(0.4).updateMatrixWorld();
  const { index } = mesh.geometry;
  const scan = vi.spyOn(mesh, 'raycast');

  for (const drawn of [index.count, index.count / 2]) {
    mesh.geometry.setDrawRange(0, drawn);
    index.needsUpdate = true;
    const [expected, order] = [scanned(mesh), index.array.slice()];
    expect(new Set(expected).size).toBeGreaterThan(5);
    expect(picked(mesh)).toEqual(expected);
    await vi.dynamicImportSettled();
    scan.mockClear();
    expect(picked(mesh)).toEqual(expected);
    expect(scan).not.toHaveBeenCalled();
    expect(index.array).toEqual(order);
  }
});
