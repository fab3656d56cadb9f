import { Box3, Group, NoColorSpace, Scene, SRGBColorSpace } from 'three';
import { describe, expect, test } from 'vitest';
import { groundDistance } from '../../src/core/colliders.ts';
import { ALL_PROPS } from '../../src/tableaux/every-era.ts';
import { THEMES } from '../../src/tableaux/themes.ts';
import { adoptMarks } from '../../src/visual/folk/role.ts';
import { collectAnchors } from '../../src/visual/geometry/anchors.ts';
import * as kit from '../../src/visual/index.ts';
import { PATTERNS } from '../../src/visual/textures/catalogue.ts';
import { paintPattern } from '../../src/visual/textures/pattern.ts';
import { countTriangles, FLAWLESS, fingerprint, flawsOf } from './geometry-checks.ts';

const mats = kit.createVisualMaterials(THEMES.medieval);

test('the kit has the names of the standard', () => {
  const names = `PALETTE createTheme createVisualMaterials buildBuilding makePlaque createSky createLightingRig
    createPostProcessing mergeStaticMeshes makeStoneWall makeArchWall makeBarrel makeCrate makeSack makeCart makeFountain
    makeStall makeCat makeChicken makeLanternPost makeBench makeWell makeHayBale makeAnvil makeGarlicString makeClothesline
    makeFence makeTorch addLantern makePilaster makeCornice makePedimentGeometry makeObelisk makeCypress makeUrn
    makeBalustrade makeRenaissanceFountain makeHedge makeTopiary makeStatue`;
  expect(Object.keys(kit).sort()).toEqual(names.split(/\s+/).sort());
});

describe('props', () => {
  test.each(Object.entries(ALL_PROPS))('%s is sound, repeatable, and refuses an unknown option', (kind, make) => {
    // No street has the signs of all props, and one atlas cannot hold them.
    const mats = kit.createVisualMaterials(THEMES.medieval);
    const prop = make(mats);
    // People alone, who get their bodies in a street.
    if (kind === 'huddle') expect(adoptMarks(make(mats)).length).toBeGreaterThan(1);
    else expect(countTriangles(prop)).toBeGreaterThan(['mural', 'poster', 'posterCase'].includes(kind) ? 1 : 20);
    expect(flawsOf(prop)).toEqual(FLAWLESS);
    expect(fingerprint(make(mats))).toBe(fingerprint(prop));
    expect(() => make(mats, { colour: 1 })).toThrow(/unknown option "colour"/);
    expect(() => make(mats, { x: Number.NaN })).toThrow(/"x" must be a number/);
  });

  test.each(['triangular', 'segmental'])('a %s pediment is a geometry of the size asked for', (kind) => {
    const geometry = kit.makePedimentGeometry({ width: 4, rise: 1, depth: 0.3, kind });
    geometry.computeBoundingBox();
    expect([...geometry.boundingBox.max]).toEqual([expect.closeTo(2, 1), expect.closeTo(1.25, 1), expect.closeTo(0.3)]);
  });

  test('a collider moves and turns with its prop', () => {
    const [collider] = collectAnchors(kit.makeBench(mats, { x: 3, z: 5, yaw: 0.7, length: 2 })).colliders;
    expect(groundDistance(collider, 3 + Math.cos(0.7) * 1.5, 5 - Math.sin(0.7) * 1.5)).toBeCloseTo(0.5);
  });

  test('a lantern has a lamp and a halo, and a point light only on request', () => {
    const parent = new Group();
    kit.addLantern(parent, mats, { y: 3 });
    expect(collectAnchors(parent)).toMatchObject({ lamps: [{ flickers: true }], emitters: [{ kind: 'halo' }] });
    expect(parent.getObjectsByProperty('isPointLight', true)).toHaveLength(0);
    kit.addLantern(parent, mats, { light: true });
    expect(parent.getObjectsByProperty('isPointLight', true)).toHaveLength(1);
  });
});

describe('materials', () => {
  test.each([
    ['road', 0.94, 0.02],
    ['stone', 0.92, 0.02],
    ['plaster', 0.86, 0.01],
    ['wood', 0.74, 0.02],
    ['slate', 0.82, 0.05],
    ['iron', 0.45, 0.75],
    ['copper', 0.34, 0.86],
    ['window', 0.5, 0],
    ['cloth', 0.88, 0],
    ['lantern', 0.25, 0.1],
    ['water', 0.2, 0.35],
    ['glass', 0.16, 0.55],
    ['ashlar', 0.9, 0.02],
    ['trim', 0.88, 0.01],
    ['rusticated', 0.94, 0.02],
    ['terracotta', 0.86, 0.01],
    ['paving', 0.93, 0.01],
  ])('%s is a standard material with the figures of the standard', (name, roughness, metalness) => {
    expect(mats[name]()).toMatchObject({
      isMeshStandardMaterial: true,
      roughness,
      metalness,
      map: { colorSpace: SRGBColorSpace, anisotropy: 16 },
      bumpMap: { colorSpace: NoColorSpace },
    });
  });

  test('a colour gives its own material, once, over the same texture', () => {
    expect(mats.plaster('ochre')).toBe(mats.plaster(kit.PALETTE.ochre));
    expect(mats.plaster('ochre').color.getHex()).toBe(kit.PALETTE.ochre);
    expect(mats.plaster('ochre').map).toBe(mats.plaster().map);
    expect(() => mats.plaster('puce')).toThrow(/mats.plaster: expected a number/);
  });

  test.each(['cobbles', 'rubble', 'flagstones', 'plaster', 'slates', 'wood', 'dressedStone'])(
    '%s has relief, and no seam',
    (name) => {
      const size = 256;
      const { relief } = paintPattern(PATTERNS[name], size);
      const height = (x, y) => relief[((y % size) * size + (x % size)) * 4];
      const lines = [...Array(size).keys()];
      for (const at of [height, (x, y) => height(y, x)]) {
        const jumps = lines.map((line) => lines.reduce((sum, i) => sum + Math.abs(at(line, i) - at(line + 1, i)), 0));
        const seam = jumps.pop();
        expect(seam).toBeGreaterThan(0);
        expect(seam).toBeLessThan(Math.max(...jumps) * 1.3);
      }
    },
  );
});

describe('themes', () => {
  test('a partial theme is completed', () => {
    const theme = kit.createTheme({ id: 'dusk', sky: { horizon: 0x2c3a42 }, light: { key: 'dawnLight' } });
    expect(theme.sky).toEqual({ ...THEMES.medieval.sky, horizon: 0x2c3a42 });
    expect(theme.light.key).toBe(kit.PALETTE.dawnLight);
    expect(kit.createTheme(theme)).toEqual(theme);
  });

  test('a mistake is named', () => {
    expect(() => kit.createTheme({ fog: { density: -1 } })).toThrow(
      /"fog.density" must be a number from 0 to 1; got -1/,
    );
    expect(() => kit.createTheme({ sky: { horizont: 1 } })).toThrow(/unknown option "sky.horizont"/);
  });

  test('the dawn follows its progress: colours, disc, stars, key light and haze', () => {
    const theme = THEMES.renaissance;
    const [sky, rig, { shading }] = [
      kit.createSky(new Scene(), theme),
      kit.createLightingRig(new Scene(), theme),
      kit.createVisualMaterials(theme),
    ];
    const { uniforms } = sky.children[0].material;
    const at = (progress) => {
      for (const follower of [sky.userData, rig, shading]) follower.updateSun(progress);
      const { y, z } = uniforms.uDiscDirection.value;
      expect(shading.uniforms.uHorizon.value).toEqual(uniforms.uHorizon.value);
      return [
        uniforms.uHorizon.value.getHex(),
        (y / z) * 48,
        uniforms.uStarOpacity.value,
        rig.key.intensity > theme.light.keyIntensity,
        shading.uniforms.uBounceGain.value > 1,
      ];
    };
    expect(at(-3)).toEqual([0xb86f55, expect.closeTo(10.6), 0.34, false, false]);
    expect(at(1)).toEqual([0xe0aa76, expect.closeTo(17.5), expect.closeTo(0.05), true, true]);
  });

  test('the sky and the rig go into a scene, with one shadow that covers its box, and come out again', () => {
    const scene = new Scene();
    const box = new Box3().setFromArray([-9, 0, 20, 9, 15, 60]);
    const [sky, rig] = [kit.createSky(scene, THEMES.medieval), kit.createLightingRig(scene, THEMES.medieval, { box })];
    expect(scene.getObjectsByProperty('castShadow', true)).toEqual([rig.key]);
    expect(scene.fog.density).toBe(0.021);
    scene.updateMatrixWorld();
    rig.key.shadow.updateMatrices(rig.key);
    for (const corner of [box.min, box.max])
      expect(rig.key.shadow.getFrustum().containsPoint(corner.clone().lerp(box.getCenter(corner.clone()), 0.01))).toBe(
        true,
      );
    sky.dispose();
    rig.dispose();
    expect([scene.children, scene.fog]).toEqual([[], null]);
  });
});
