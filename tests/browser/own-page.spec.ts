import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { validateBytes } from 'gltf-validator';
import sirv from 'sirv';
import { build } from 'vite';
import { test as base } from './walk-page.ts';

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      await build({ configFile: 'vite.lib.config.ts', logLevel: 'error', build: { outDir: '.cache/own-page' } });
      const server = createServer(sirv('.', { dev: true })).listen(0, '127.0.0.1');
      await once(server, 'listening');
      await use(`http://127.0.0.1:${server.address().port}/`);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
});
test.beforeEach(async ({ page, problems }) => {
  await page.goto('tests/browser/own-page/');
  expect(problems, 'an import map of the peers is enough').toEqual([]);
});

/** The share of two pictures' bytes that differ visibly. */
const difference = (a, b) => a.filter((byte, i) => Math.abs(byte - b[i]) > 12).length / a.length;

test('@full the picture is the same with each kind of depth buffer, plain or finished', async ({ page }) => {
  const draw = (parameters) =>
    page.evaluate(async (parameters) => {
      const { street, pixels, finish } = await bench.stage(parameters);
      const particles = street.group.getObjectByName('particles');
      const plain = pixels();
      particles.visible = false;
      const flameless = pixels();
      particles.visible = true;
      return { plain, flameless, finished: pixels(finish().render) };
    }, parameters);
  const usual = await draw({});
  expect(difference(usual.plain, usual.flameless), 'flames and halos show').toBeGreaterThan(0.01);
  for (const kind of ['logarithmicDepthBuffer', 'reversedDepthBuffer']) {
    const other = await draw({ [kind]: true });
    for (const way of ['plain', 'finished'])
      expect.soft(difference(other[way], usual[way]), `${kind}, ${way}`).toBeLessThan(0.002);
  }
});

for (const [name, weather] of Object.entries({ rain: { rain: 1, wetness: 1 }, snow: { snow: 1 } })) {
  test(`@full a street in the ${name} looks the same once moved and turned with its camera and sun`, async ({
    page,
    problems,
  }) => {
    const { home, moved, scaled, left } = await page.evaluate(async (weather) => {
      const people = [{ top: 'russet', route: [[-4, -2]] }];
      const { scene, camera, street, pixels, finish } = await bench.stage({}, { theme: { weather }, people });
      const { render } = finish();
      const home = pixels(render);
      const carrier = new bench.three.Group().add(...scene.children, camera);
      scene.add(carrier);
      carrier.position.set(50, 7, -30);
      carrier.rotation.y = 2;
      const moved = pixels(render);
      // Shadows are fitted to the street's first size.
      const key = scene.getObjectsByProperty('castShadow', true).find(({ isLight }) => isLight);
      for (const side of ['left', 'right', 'top', 'bottom', 'near', 'far']) key.shadow.camera[side] *= 2;
      key.shadow.camera.updateProjectionMatrix();
      key.shadow.normalBias *= 2;
      carrier.scale.setScalar(2);
      const scaled = pixels(render);
      // The light and the weather alone stay behind.
      street.mats.shading.uniforms.uFromWorld.value = new bench.three.Matrix4();
      return { home, moved, scaled, left: pixels(render) };
    }, weather);
    expect(problems).toEqual([]);
    expect(difference(home, left), 'light and weather show').toBeGreaterThan(0.1);
    expect.soft(difference(home, moved), 'moved and turned').toBeLessThan(0.002);
    expect.soft(difference(home, scaled), 'and scaled').toBeLessThan(0.002);
  });
}

test('@full the first vertex is asked for, after a lost context too, and any gives one picture', async ({ page }) => {
  const { asked, pictures } = await page.evaluate(async () => {
    const { renderer, gl, street, pixels } = await bench.stage();
    // The software renderer lacks the extension.
    let convention = 'last';
    const extension = { FIRST_VERTEX_CONVENTION_WEBGL: 'first', provokingVertexWEBGL: (next) => (convention = next) };
    const getExtension = gl.getExtension.bind(gl);
    gl.getExtension = (name) => (name === 'WEBGL_provoking_vertex' ? extension : getExtension(name));
    const seen = { asked: [], pictures: [] };
    const look = () => {
      seen.pictures.push(pixels());
      seen.asked.push(convention);
    };
    const next = (type) => new Promise((done) => gl.canvas.addEventListener(type, () => setTimeout(done)));
    look();

    renderer.forceContextLoss();
    await next('webglcontextlost');
    convention = 'last';
    // Each triangle's first corner becomes its last.
    street.group.traverseVisible(({ geometry }) => {
      const corners = geometry?.index.array ?? [];
      for (let i = 0; i < corners.length; i += 3) corners.set([corners[i + 1], corners[i + 2], corners[i]], i);
    });
    renderer.forceContextRestore();
    await next('webglcontextrestored');
    look();
    return seen;
  });
  expect(asked).toEqual(['first', 'first']);
  expect(difference(...pictures)).toBeLessThan(0.0005);
});

test('@full instances are exported in their places and colours, and what cannot be is named', async ({
  page,
  problems,
}) => {
  const { bytes, meshes } = await page.evaluate(async () => {
    const { three, kit, GLTFLoader } = bench;
    const [box, at] = [new three.BoxGeometry(), (x) => new three.Matrix4().makeTranslation(x, 0, 0)];
    const named = (name) => new three.MeshStandardMaterial({ name });
    const crowd = new three.InstancedMesh(box, named('instanced'), 4).translateY(2);
    for (const [i, matrix] of [
      at(0),
      at(3).scale(new three.Vector3(-1, 1, 1)),
      at(9).scale(new three.Vector3()),
      at(20),
    ].entries()) {
      crowd.setMatrixAt(i, matrix);
      crowd.setColorAt(i, new three.Color(i ? 'blue' : 'red'));
    }
    crowd.count = 3;
    const batch = new three.BatchedMesh(4, 100, 100, named('batched'));
    const shape = batch.addGeometry(box);
    for (const x of [1, 2, 3, 4]) batch.setMatrixAt(batch.addInstance(shape), at(x));
    batch.deleteInstance(0).setVisibleAt(3, false);
    const lod = new three.LOD()
      .addLevel(new three.Mesh(box, named('fine')))
      .addLevel(new three.Mesh(box, named('coarse')), 9);
    const rope = Object.assign(new three.Line(box), { name: 'rope' });
    const file = await kit.exportGlb(new three.Group().add(crowd, batch, lod, rope, new three.Sprite()));

    const meshes = {};
    (await new GLTFLoader().parseAsync(file.slice().buffer, '')).scene.traverse(({ material, geometry }) => {
      if (!geometry) return;
      const { min, max } = geometry.boundingBox;
      const { color } = geometry.attributes;
      const colors = [0, color.count - 1].map((i) => new three.Color().fromBufferAttribute(color, i).getHexString());
      meshes[material.name] = [geometry.index.count / 3, min.x, max.x, max.y, ...colors];
    });
    return { bytes: [...file], meshes };
  });
  expect(meshes).toEqual({
    instanced: [24, -0.5, 3.5, 2.5, 'ff0000', '0000ff'],
    batched: [24, 1.5, 3.5, 0.5, 'ffffff', 'ffffff'],
    fine: [12, -0.5, 0.5, 0.5, 'ffffff', 'ffffff'],
  });
  expect((await validateBytes(new Uint8Array(bytes))).issues.numErrors).toBe(0);
  expect(problems.splice(0)).toEqual(['exportGlb: the file cannot hold "rope" (lines), "Sprite" (sprite).']);
});

test('@full a size that is no size leaves the finish as it was', async ({ page, problems }) => {
  const sizes = await page.evaluate(() => {
    const { three, kit } = bench;
    const renderer = new three.WebGLRenderer();
    const fx = kit.createPostProcessing(renderer, new three.Scene(), new three.PerspectiveCamera(), kit.THEMES.neon);
    return [40, Number.NaN, undefined, Infinity, '50', -1, 0].map((width) => {
      fx.setSize(width, 30);
      return `${renderer.domElement.width} ${fx.composer.inputBuffer.width}`;
    });
  });
  expect(new Set(sizes)).toEqual(new Set(['40 40']));
  expect(problems.splice(0)).toEqual([expect.stringContaining('setSize: width')]);
});

for (const era of ['medieval', 'grandSiecle', 'neon', 'future']) {
  test(`@full in a plain loop, a street of ${era} draws only what is seen, and culling does not change the picture`, async ({
    page,
  }) => {
    const frames = await page.evaluate(async (era) => {
      const whole = {
        era,
        seed: 4,
        length: 40,
        buildings: undefined,
        props: undefined,
        people: undefined,
        landmarks: undefined,
        backdrop: undefined,
      };
      const { renderer, camera, street, pixels } = await bench.stage({}, whole);
      return [-18, -9, -2, 6, 11, 17].map((z, i) => {
        camera.position.set(5 * Math.sin(z), 1 + i, z);
        camera.lookAt(camera.position.x + Math.sin(i * 1.1), 0.8 + i, z + Math.cos(i * 1.1));
        street.update(0.7);
        street.detail.settle(camera, 100);
        return [true, false].map((culling) => {
          street.detail.culling = culling;
          return { picture: pixels(), triangles: street.detail.drawn.triangles, calls: renderer.info.render.calls };
        });
      });
    }, era);
    for (const [culled, all] of frames) {
      expect(culled.triangles).toBeLessThan(all.triangles * 0.75);
      expect(culled.calls).toBeLessThanOrEqual(30);
      // With no culling, the rasteriser's rounding may show a sliver of a face that is turned away.
      expect(culled.picture.filter((byte, i) => Math.abs(byte - all.picture[i]) > 2)).toEqual([]);
    }
  });
}

test('@full two renderers that share a street each draw it whole, and a point light shadows all round', async ({
  page,
}) => {
  const { shared, alone, shadows } = await page.evaluate(async () => {
    const { three } = bench;
    const { scene, camera, street, pixels } = await bench.stage({}, { buildings: undefined, props: undefined });
    const other = new three.WebGLRenderer();
    other.setSize(160, 100);
    const second = camera.clone();
    for (let frame = 0; frame < 12; frame++) {
      second.copy(camera.translateX(0.3).rotateY(0.05)).translateZ(0.06);
      other.render(scene, second);
      pixels();
    }
    const shared = pixels();
    street.group.traverse(({ geometry }) => geometry?.dispose());
    const alone = pixels();

    const lamp = Object.assign(new three.PointLight(0xffffff, 200), { castShadow: true });
    scene.add(lamp.translateY(3));
    const shadows = [true, false].map((culling) => {
      street.detail.culling = culling;
      street.detail.settle(camera);
      return pixels();
    });
    return { shared, alone, shadows };
  });
  expect(difference(shared, alone)).toBe(0);
  expect(difference(...shadows)).toBeLessThan(0.001);
});
