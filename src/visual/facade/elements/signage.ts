import { Mesh, MeshStandardMaterial, PlaneGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { QUARTER_TURN, SIDES, type Vec2 } from '../../../core/math.ts';
import { drawHanging } from '../../decor/furniture/cloth.ts';
import { drawBracket } from '../../decor/furniture/ironwork.ts';
import { box } from '../../geometry/boxes.ts';
import { lump, rod } from '../../geometry/curved.ts';
import { plate, prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { Tint } from '../../palette.ts';
import type { EmblemName } from '../../signs/emblems.ts';
import { bannerArms, SIGN_OUTLINE, shopSign } from '../../signs/pictures.ts';
import { PLAQUE_SIZE, type Plaque } from '../../signs/plaque.ts';
import type { House } from '../options.ts';
import { TRADES, type TradeName } from '../trades.ts';

// Each element here hangs across the street from a point of the wall, which is the origin.

/** Lit by its own image, so that a score never sinks into the dark. */
export const PLAQUE_GLOW = 0.42;
const PLAQUE_THICKNESS = 0.05;

function drawLinks(b: MeshBuilder, apart: number, drop: number): void {
  b.paint('iron');
  for (const side of SIDES) rod(b, [side * apart, 0.02, 0], [side * apart, -drop - 0.02, 0], 0.011, 3);
}

/** A copper plaque in an iron frame. Returns its two faces as one mesh, whose own +z is the first of them. */
export function drawPlaque(b: MeshBuilder, { texture }: Plaque): Mesh {
  const { width, height } = PLAQUE_SIZE;
  const [gap, drop] = [0.55, 0.12];
  drawBracket(b, gap + width, true);
  return b.at({ z: gap + width / 2, yaw: QUARTER_TURN }, () => {
    drawLinks(b, width * 0.36, drop);
    return b.at({ y: -drop - height / 2 }, () => {
      b.paint('iron');
      for (const side of SIDES) {
        box(b, [width + 0.07, 0.035, PLAQUE_THICKNESS + 0.03], [0, (side * (height + 0.035)) / 2, 0]);
        box(b, [0.035, height, PLAQUE_THICKNESS + 0.03], [(side * (width + 0.035)) / 2, 0, 0], {
          omit: ['top', 'bottom'],
        });
      }
      const front = new PlaneGeometry(width, height).translate(0, 0, PLAQUE_THICKNESS / 2);
      const material = new MeshStandardMaterial({
        map: texture,
        emissiveMap: texture,
        emissive: 0xffffff,
        emissiveIntensity: PLAQUE_GLOW,
        // Darker and duller than bare copper, or a near lantern would wash the letters out.
        color: 0x808080,
        roughness: 0.55,
        metalness: 0.86,
      });
      const mesh = new Mesh(mergeGeometries([front, front.clone().rotateY(Math.PI)]), b.mats.shading.light(material));
      mesh.name = 'plaque';
      mesh.userData.keep = true;
      return b.attach(mesh);
    });
  });
}

/** A painted board that swings in the wind. */
export function drawTradeSign(b: MeshBuilder, trade: TradeName, { name }: House): void {
  const { emblem, color } = TRADES[trade];
  const [size, gap, drop] = [0.88, 0.62, 0.14];
  const picture = b.mats.atlas.place(shopSign(emblem, name, color));
  const outline = SIGN_OUTLINE.map(([x, y]): Vec2 => [x * size, y * size]);
  const phase = b.random.range(0, 9);
  const wind = b.mats.theme.weather.wind;
  drawBracket(b, gap + size, true);
  const drawBoard = (board: MeshBuilder): void => {
    drawLinks(board, size * 0.36, drop);
    board.at({ y: -drop - size / 2 }, () => {
      prism(board.paint('wood', 'darkOak'), outline, -0.022, 0.022, 'none');
      for (const yaw of [0, Math.PI]) board.at({ yaw }, () => plate(board.paint('signs'), outline, 0.022, picture));
    });
  };
  const sign = b.part({ z: gap + size / 2, yaw: QUARTER_TURN }, drawBoard, (board, { time }) => {
    board.rotation.x = (Math.sin(time * 1.5 + phase) * 0.06 + Math.sin(time * 0.37 + phase) * 0.03) * wind;
  });
  sign.name = 'sign';
}

/** A swallow-tailed banner on a pole. */
export function drawBanner(b: MeshBuilder, field: Tint, emblem: EmblemName, height: number): void {
  const [width, gap] = [0.85, 0.55];
  rod(b.paint('wood', 'darkOak'), [0, 0, -0.05], [0, 0, gap + width + 0.12], 0.028, 5);
  lump(b.paint('copper'), [0.05, 0.05, 0.09], [0, 0, gap + width + 0.18], 5);
  rod(b.paint('iron'), [0, -0.45, -0.02], [0, -0.02, gap - 0.08], 0.012, 3);
  const picture = b.mats.atlas.place(bannerArms(emblem, field));
  b.at({ z: gap + width / 2, yaw: QUARTER_TURN }, () =>
    drawHanging(b.paint('bannerCloth'), { width, height, picture, notch: 0.16 }),
  );
}
