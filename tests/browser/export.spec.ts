import { NodeIO } from '@gltf-transform/core';
import { KHRMaterialsEmissiveStrength } from '@gltf-transform/extensions';
import { expect } from '@playwright/test';
import { validateBytes } from 'gltf-validator';
import sharp from 'sharp';
import { Color } from 'three';
import { build, preview } from 'vite';
import { STYLE_NAMES } from '../../src/visual/facade/options.ts';
import { test as base } from './walk-page.ts';

const SITE = {
  configFile: false,
  logLevel: 'error',
  root: 'tests/browser/export',
  worker: { format: 'es' },
  build: { target: 'es2022', outDir: '../../../.cache/export', emptyOutDir: true },
  preview: { port: 0, host: '127.0.0.1' },
};

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      await build(SITE);
      const server = await preview(SITE);
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
});
test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await page.waitForFunction(() => window.bench);
});

/** Has the Khronos validator pass a file, and reads it. */
async function open(base64) {
  const bytes = new Uint8Array(Buffer.from(base64, 'base64'));
  const { issues, info } = await validateBytes(bytes, { maxIssues: 0 });
  expect(issues.messages.filter(({ severity }) => severity === 0)).toEqual([]);
  const root = (await new NodeIO().registerExtensions([KHRMaterialsEmissiveStrength]).readBinary(bytes)).getRoot();
  const materials = (name) => root.listMaterials().filter((each) => each.getName().split(' ')[0] === name);
  const nodes = root.listNodes().map((node) => node.getName());
  return { root, materials, nodes, triangles: info.totalTriangleCount, megabytes: bytes.length / 1e6 };
}

const picture = (base64) => sharp(Buffer.from(base64, 'base64')).removeAlpha();
const spreadOf = async (image) => Math.max(...(await sharp(image).stats()).channels.map(({ stdev }) => stdev));

/** The mean difference between two pictures, out of 255. */
async function distance(...pictures) {
  const [a, b] = await Promise.all(pictures.map((each) => each.raw().toBuffer()));
  return a.reduce((sum, byte, i) => sum + Math.abs(byte - b[i]), 0) / a.length;
}

test('@full a house of each style, and a prop, are valid and keep their triangles', async ({ page }) => {
  for (const style of [...STYLE_NAMES, 'barrel']) {
    const { file, triangles } = await page.evaluate(async (style) => {
      const { kit, exportGlb, toBase64, countTriangles } = bench;
      const mats = kit.createVisualMaterials();
      const object = style === 'barrel' ? kit.makeBarrel(mats) : kit.buildBuilding(mats, { style, shop: true }).group;
      return { file: await toBase64(await exportGlb(object)), triangles: countTriangles(object) };
    }, style);
    const model = await open(file);
    expect(model.triangles, style).toBe(triangles);
    expect(model.nodes).toContain(style === 'barrel' ? 'barrel' : 'door');
  }
});

test('@full a reloaded house looks like the original, merged or not', async ({ page }) => {
  const { files, pictures } = await page.evaluate(async () => {
    const { three, kit, exportGlb, toBase64, reload, draw } = bench;
    const { group } = kit.buildBuilding(kit.createVisualMaterials(), {
      wall: 'ochre',
      shop: true,
      trade: 'baker',
      name: 'La Miche',
      sign: kit.makePlaque({ title: 'Le Souffle' }),
    });
    const plain = await exportGlb(group);
    // The file is about the house's own origin.
    group.position.setScalar(0);
    group.rotation.y = 0;
    group.updateMatrixWorld();
    const facing = (name) => {
      const to = new three.Box3().setFromObject(group.getObjectByName(name)).getCenter(new three.Vector3()).toArray();
      return { from: [to[0] + 0.7, to[1], to[2]], to };
    };
    const views = { sign: facing('signs'), plaque: facing('plaque'), wall: { from: [6, 3, -5], to: [0, 3, -4] } };
    const shoot = (object) => Object.values(views).map((view) => draw(object, { ...view, size: [160, 160] }));
    const original = shoot(group);
    kit.mergeStaticMeshes(group);
    const merged = await exportGlb(group);
    const reloaded = [shoot(await reload(plain)), shoot(await reload(merged))];
    return { files: [await toBase64(plain), await toBase64(merged)], pictures: { original, reloaded } };
  });

  for (const reloaded of pictures.reloaded) {
    for (const [i, original] of pictures.original.entries()) {
      const error = await distance(picture(original), picture(reloaded[i]));
      expect(error).toBeLessThan(8);
      expect(error * 2).toBeLessThan(await distance(picture(original).flop(), picture(reloaded[i])));
    }
  }
  const [plain, merged] = await Promise.all(files.map(open));
  // A light's name ends with its colour, whose last digit merging may change.
  const namesOf = ({ root }, read) =>
    root
      .listMaterials()
      .map((each) => each.getName())
      .sort()
      .map((name) => name.split(' #'))
      .map(([name, hex = '']) => [name, ...[...Buffer.from(hex, 'hex')].map(read)]);
  expect(namesOf(merged, Number)).toEqual(namesOf(plain, (byte) => expect.closeTo(byte, -0.5)));
  const [stone] = merged.materials('stone');
  for (const map of [stone.getBaseColorTexture(), stone.getNormalTexture(), stone.getMetallicRoughnessTexture()])
    expect(await spreadOf(map.getImage())).toBeGreaterThan(3);
});

test('@full a street of which a frame draws little is written whole, and left as it was', async ({ page }) => {
  const { file, triangles, drawn, people, figures, unchanged } = await page.evaluate(async () => {
    const { three, exportGlb, toBase64, countTriangles, fingerprint } = bench;
    const { group, crowd, focus } = await bench.street({ era: 'medieval', seed: 3, length: 70 });
    const triangles = countTriangles(group);
    focus(new three.PerspectiveCamera().translateZ(-50));
    const before = fingerprint(group);
    const file = await toBase64(await exportGlb(group));
    const unchanged = fingerprint(group) === before;
    const figures = countTriangles(new three.Group().add(...(await group.getObjectByName('company').freeze())));
    const people = crowd.players.filter(({ looks }) => 'dress' in looks).length;
    return { file, triangles, drawn: countTriangles(group), people, figures, unchanged };
  });
  const model = await open(file);
  expect(drawn).toBeLessThan(triangles * 0.9);
  expect({ unchanged, triangles: model.triangles }).toEqual({ unchanged: true, triangles: triangles + figures });
  expect(model.nodes.filter((name) => name === 'person')).toHaveLength(people);
  expect(model.megabytes).toBeLessThan(25);
});

test('@full with no light, 1984 shows its neon in colours, and rooms in its lit windows', async ({ page }) => {
  const { file, night, width } = await page.evaluate(async () => {
    const { three, exportGlb, toBase64, reload, draw } = bench;
    const street = await bench.street(6);
    const exporting = exportGlb(street.group);
    street.dispose();
    const bytes = await exporting;
    const model = await reload(bytes);
    return {
      file: await toBase64(bytes),
      night: draw(model, { from: [0, 2.4, -19], to: [0, 3, 0], daylight: 0 }),
      width: new three.Box3().setFromObject(model).getSize(new three.Vector3()).x,
    };
  });
  const { root, materials } = await open(file);
  const hueOf = (rgb) => Math.floor(new Color(...rgb).getHSL({}).h * 12);
  expect(new Set(materials('neon').map((each) => hueOf(each.getEmissiveFactor()))).size).toBeGreaterThanOrEqual(5);
  expect(materials('neon').some((each) => each.getExtension('KHR_materials_emissive_strength'))).toBe(true);

  const pixels = await picture(night).raw().toBuffer();
  const hues = new Set();
  for (let i = 0; i < pixels.length; i += 3) {
    const rgb = [...pixels.subarray(i, i + 3)];
    if (Math.max(...rgb) - Math.min(...rgb) > 90) hues.add(hueOf(rgb.map((byte) => byte / 255)));
  }
  expect(hues.size).toBeGreaterThanOrEqual(6);

  const lights = materials('window').map((each) => Math.max(...each.getEmissiveFactor()));
  expect(Math.min(...lights)).toBeLessThan(0.2);
  expect(Math.max(...lights)).toBeGreaterThan(0.9);
  expect(await spreadOf(materials('window')[0].getEmissiveTexture().getImage())).toBeGreaterThan(25);
  const cutOuts = root.listMaterials().filter((each) => each.getAlphaMode() === 'MASK');
  expect(new Set(cutOuts.map((each) => each.getDoubleSided()))).toEqual(new Set([true]));
  expect(materials('pane')[0].getAlphaMode()).toBe('BLEND');
  expect(width).toBeLessThan(300);
});

test('@full an empty object, and a browser that falsifies its canvas, are refused', async ({ page }) => {
  const attempt = () => page.evaluate(() => bench.exportGlb(new bench.three.Group()));
  await expect(attempt()).rejects.toThrow(/no visible mesh/);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.getImageData = () => ({ data: new Uint8ClampedArray(64).fill(255) });
  });
  await expect(attempt()).rejects.toThrow(/hides what a canvas holds/);
});
