import { afterEach, expect, test, vi } from 'vitest';
import { buildBuilding, createVisualMaterials, makePlaque, mergeStaticMeshes } from '../../src/visual/index.ts';

/** A canvas that keeps the names of the calls made on it, and the words that they write. */
class Canvas extends EventTarget {
  calls = [];
  getContext() {
    const call = (name) => (first) => {
      this.calls.push(name === 'fillText' ? first : name);
      return { width: 10, actualBoundingBoxAscent: 8, actualBoundingBoxDescent: 2, addColorStop() {} };
    };
    return new Proxy({ canvas: this }, { get: (own, name) => own[name] ?? call(name) });
  }
}
afterEach(() => vi.unstubAllGlobals());

test('when a reset of the GPU has emptied their canvases, signs, rooms and plaques are painted and sent again', () => {
  vi.stubGlobal('document', { createElement: () => new Canvas() });
  vi.stubGlobal('Path2D', class {});
  const mats = createVisualMaterials();
  const plaque = makePlaque({ scores: [{ name: 'Le Guet', score: 900 }] });
  mergeStaticMeshes(buildBuilding(mats, { shop: true, trade: 'baker', name: 'Au Bon Pain' }).group);
  plaque.draw([{ name: 'Aliénor', score: 1200 }]);

  const [signs, rooms, engraving] = [mats.atlas.texture, mats.folded.rooms.uniforms.uRooms.value, plaque.texture].map(
    (texture) => {
      const { version, image } = texture;
      image.calls = [];
      image.dispatchEvent(new Event('contextrestored'));
      expect(texture.version).toBeGreaterThan(version);
      return image.calls;
    },
  );
  expect(signs).toContain('Au Bon Pain');
  expect(rooms).toContain('fill');
  expect(engraving).toContain('Aliénor');
  expect(engraving).not.toContain('Le Guet');
});
