// Draws each prop and each figure of the seven streets alone, in the same daylight.

import { ACESFilmicToneMapping, Box3, Color, Group, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from 'three';
import { Random } from '../../src/core/random.ts';
import { finish } from '../../src/core/steps.ts';
import { ALL_PROPS } from '../../src/tableaux/every-era.ts';
import { loadEra } from '../../src/tableaux/load-era.ts';
import { TABLEAUX } from '../../src/tableaux/tableaux.ts';
import { THEMES } from '../../src/tableaux/themes.ts';
import { Company } from '../../src/visual/folk/company.ts';
import { placePerson } from '../../src/visual/folk/role.ts';
import { MeshBuilder } from '../../src/visual/geometry/mesh-builder.ts';
import { createLightingRig, createVisualMaterials, mergeStaticMeshes } from '../../src/visual/index.ts';
import { batchMovingParts } from '../../src/visual/merge/moving-parts.ts';
import { FONTS, loadFont } from '../../src/visual/textures/fonts.ts';

const DAYLIGHT = THEMES.grandSiecle;
/** The nearest that the lens comes to a subject's middle. It draws back from a large one. */
const NEAREST = 0.9;
const TOWARD_LENS = new Vector3(0.55, 0.25, 1).normalize();

/** As its first street uses it, it would be too fine to see. */
const DRAWN_BY_DEFAULT = new Set(['spill']);

/** Each kind of prop, as it is first used or else with its defaults, then each outfit. */
async function listSubjects() {
  const [props, figures] = [new Map(), []];
  for (const { era, year } of TABLEAUX) {
    const { file } = await loadEra(era);
    const mats = createVisualMaterials({ ...DAYLIGHT, typeface: THEMES[file.era].typeface });
    const uses = [...file.landmarks, ...file.props, ...file.gates.map(({ prop }) => prop), ...file.backdrop];
    for (const { kind, ...options } of uses.filter(({ kind }) => !DRAWN_BY_DEFAULT.has(kind)))
      if (!props.has(kind)) props.set(kind, () => ALL_PROPS[kind](mats, { ...options, x: 0, y: 0, z: 0, yaw: 0 }));
    for (const [i, person] of file.crowd.wardrobe.entries()) {
      figures.push([
        `${year} ${i + 1}`,
        () => {
          const b = new MeshBuilder(mats, new Random(i));
          placePerson(b, person);
          return b.build();
        },
      ]);
    }
  }
  const mats = createVisualMaterials(DAYLIGHT);
  for (const [kind, make] of Object.entries(ALL_PROPS)) if (!props.has(kind)) props.set(kind, () => make(mats, {}));
  return new Map([...props, ...figures]);
}

await Promise.all(Object.keys(FONTS).map(loadFont));
const subjects = await listSubjects();
const renderer = new WebGLRenderer({ antialias: true });
renderer.toneMapping = ACESFilmicToneMapping;
const scene = Object.assign(new Scene(), { background: new Color(0x8894a0) });
createLightingRig(scene, { ...DAYLIGHT, light: { ...DAYLIGHT.light, keyIntensity: 3, hemisphereIntensity: 3 } });
scene.fog = null;
const camera = new PerspectiveCamera(45, 1, 0.1, 2000);

window.catalogue = {
  names: [...subjects.keys()],
  /** Returns the subject's picture, as the data URL of a PNG. */
  async draw(name, pixels) {
    const group = new Group().add(subjects.get(name)());
    const figures = await Company.under(group, createVisualMaterials(DAYLIGHT).shading).freeze();
    mergeStaticMeshes(group);
    finish(batchMovingParts(group)).update({ time: 1, hour: 10.17 });
    for (const figure of figures) group.add(figure);
    group.updateMatrixWorld(true);
    const box = new Box3().setFromObject(group, true);
    const centre = box.getCenter(new Vector3());
    camera.position
      .copy(centre)
      .addScaledVector(TOWARD_LENS, Math.max(NEAREST, box.getSize(new Vector3()).length() * 1.3));
    camera.lookAt(centre);
    renderer.setSize(pixels, pixels);
    renderer.render(scene.add(group), camera);
    group.removeFromParent();
    return renderer.domElement.toDataURL();
  },
};
