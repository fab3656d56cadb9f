// Writes public/models/ivo.glb. Its sources and their licences are in public/models/NOTICE.md.
import { Document } from '@gltf-transform/core';
import { KHRMaterialsEmissiveStrength } from '@gltf-transform/extensions';
import sharp from 'sharp';
import { ATLAS_SIZE, paintAtlas, toAtlas } from './atlas.mjs';
import { writeClips } from './clips.mjs';
import { makeGear } from './gear.mjs';
import { writeGlb } from './glb.mjs';
import { shapeMan } from './makehuman.mjs';
import { makePainters, readHair, tintHair } from './outfit.mjs';
import { buildRig } from './rig.mjs';
import { readClip } from './sources.mjs';
import { addIslands, addNormals, addOcclusion, simplify } from './surface.mjs';

const TRIANGLES = { skin: 6000, suit: 4800, shoes: 1100, hair: 2200 };
const HAIR_SIZE = 512;

const man = shapeMan();
const parts = { ...man.parts, ...makeGear(man) };
for (const part of Object.values(parts)) addNormals(part);
addOcclusion(parts.suit, [...parts.suit.vertices, ...parts.pack.vertices]);
addIslands(parts.suit);
const painters = await makePainters(man);
const atlas = paintAtlas(parts, painters);

const eye = man.joint('eye.L');
const isEyelid = ({ position }) =>
  position.clone().setX(Math.abs(position.x)).distanceTo(eye) < 0.019 && position.z > eye.z + 0.006;
for (const [name, target] of Object.entries(TRIANGLES)) parts[name] = await simplify(parts[name], target, isEyelid);
for (const name of Object.keys(painters))
  for (const vertex of parts[name].vertices) vertex.uv = toAtlas(name, vertex.uv);

const hair = await readHair(HAIR_SIZE);
const hairPixels = Array.from({ length: HAIR_SIZE ** 2 }, (_, i) =>
  tintHair(hair((i % HAIR_SIZE) / HAIR_SIZE, i / HAIR_SIZE ** 2)),
).flat();
const image = (pixels, size, channels) =>
  sharp(Uint8ClampedArray.from(pixels), { raw: { width: size, height: size, channels } });

const document = new Document();
document.getRoot().getAsset().copyright = 'Made from MakeHuman assets and Quaternius clips, both CC0. See NOTICE.md.';
const texture = (bytes, type) => document.createTexture().setImage(bytes).setMimeType(type);
const material = (name, roughness) => document.createMaterial(name).setMetallicFactor(0).setRoughnessFactor(roughness);
const glow = document.createExtension(KHRMaterialsEmissiveStrength).createEmissiveStrength().setEmissiveStrength(1.25);
const primitives = [
  [
    material('body', 0.66)
      .setDoubleSided(true)
      .setBaseColorTexture(
        texture(
          await image(atlas, ATLAS_SIZE, 3).jpeg({ quality: 88, chromaSubsampling: '4:4:4' }).toBuffer(),
          'image/jpeg',
        ),
      ),
    Object.keys(painters).map((name) => parts[name]),
  ],
  [
    material('hair', 0.7)
      .setDoubleSided(true)
      .setAlphaMode('MASK')
      .setBaseColorTexture(texture(await image(hairPixels, HAIR_SIZE, 4).png().toBuffer(), 'image/png')),
    [parts.hair],
  ],
  [
    material('lights', 0.4)
      .setBaseColorFactor([0, 0.1, 0.12, 1])
      .setEmissiveFactor([0, 0.62, 1])
      .setExtension(KHRMaterialsEmissiveStrength.EXTENSION_NAME, glow),
    [parts.lights],
  ],
];

const sources = await Promise.all(['idle', 'walk', 'run'].map(readClip));
const rig = buildRig(sources[0].scene, man);
await writeGlb('public/models/ivo.glb', document, rig, primitives, writeClips(sources, rig.bones));
console.table(
  Object.fromEntries(Object.entries(parts).map(([name, { indices }]) => [name, { triangles: indices.length / 3 }])),
);
