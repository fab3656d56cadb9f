// The skin that dress leaves bare: the left half of the head and the throat, and the left forearm, at four levels.
import { MeshoptSimplifier } from 'meshoptimizer';
import { Vector3 } from 'three';
import { addIslands, addNormals, addOcclusion, trianglesOf } from '../ivo/surface.mjs';
import { reachOf, SURFACE, shareOf } from './stand.mjs';

/** Of one half, at each level. */
const TRIANGLES = { head: [860, 250, 60, 18], hand: [330, 96, 26, 8] };
/** The eye sockets and the inside of the mouth are islands of fewer vertices than this. */
const POCKET = 700;

await MeshoptSimplifier.ready;
addIslands(SURFACE);
const lids = reachOf('caucasian/eye-left-closure');

/** Folds the head about its middle, and gives the face most of the picture. */
function faceMapping({ joint }) {
  const centre = joint('eye.L')
    .setX(0)
    .add(new Vector3(0, -0.025, -0.085));
  const widened = (angle, most) => Math.atan(angle * 1.3) / Math.atan(most * 1.3);
  return (position) => {
    const { x, y, z } = position.clone().sub(centre);
    const [round, up] = [Math.atan2(Math.abs(x), z), Math.atan2(y, Math.hypot(x, z))];
    return { fold: [widened(round, Math.PI), 0.5 - widened(up, Math.PI / 2) / 2], depth: Math.hypot(x, y, z) };
  };
}

/** The whole surface on a body, with its normals and, about the head, its occlusion and its place in a face's tile. */
export function surfaceOn(body) {
  const mapping = faceMapping(body);
  const vertices = SURFACE.vertices.map((vertex) => {
    const position = body.places[vertex.corner];
    const inside = vertex.island.length < POCKET && shareOf(vertex, 'head') > 0.9;
    return { ...vertex, position, inside, ...mapping(position) };
  });
  const surface = { vertices, indices: SURFACE.indices };
  addNormals(surface);
  const neckline = body.joint('upperarm01.L').y - 0.075;
  const isBust = ({ position: { x, y } }) => y > neckline && x < 0.115;
  const isHand = (vertex) => shareOf(vertex, 'lowerarm01.L') > 0.97;
  for (const near of [isBust, isHand].map((keeps) => vertices.filter((each) => keeps(each) && !each.inside)))
    addOcclusion({ vertices: near.filter(({ position }) => position.x > -1e-4) }, near);
  const where = (keeps) => trianglesOf(surface).filter((corners) => corners.every(keeps));
  return { head: where((each) => isBust(each) && each.position.x > -1e-4), hand: where(isHand) };
}

/** Closes each pocket with a fan. The new vertex stands for the `corners` of its rim. */
function capped(triangles) {
  const outer = new Map(triangles.flat().flatMap((each) => (each.inside ? [] : [[each.corner, each]])));
  const hubs = new Map();
  for (const { island } of triangles.flat().filter(({ inside }) => inside)) {
    if (hubs.has(island)) continue;
    const rim = island.flatMap(({ corner }) => outer.get(corner) ?? []);
    const position = rim.reduce((sum, each) => sum.add(each.position), new Vector3()).divideScalar(rim.length);
    const onSeam = rim.some((each) => each.position.x < 1e-4);
    hubs.set(island, { ...rim[0], rim, position: onSeam ? position.setX(0) : position, open: 0.2 });
  }
  const welded = triangles.map((corners) => corners.map((each) => outer.get(each.corner) ?? hubs.get(each.island)));
  return welded.filter((corners) => new Set(corners).size === 3);
}

function simplified(triangles, counts, isPrecious) {
  const all = [...new Set(triangles.flat())];
  const ranks = new Map(all.map((vertex, i) => [vertex, i]));
  const points = new Float32Array(all.flatMap(({ position }) => [...position]));
  const normals = new Float32Array(all.flatMap(({ normal }) => [...normal]));
  let indices = Uint32Array.from(triangles.flat(), (vertex) => ranks.get(vertex));
  // Each level is made from the one before, and so needs no vertex of its own.
  const levels = counts.map((count, level) => {
    const locks = Uint8Array.from(all, (vertex) => level === 0 && isPrecious(vertex));
    const weights = Array(3).fill(level < 2 ? 0.02 : 0.004);
    [indices] = MeshoptSimplifier.simplifyWithAttributes(indices, points, 3, normals, 3, weights, locks, count * 3, 1);
    return [...indices];
  });
  const kept = [...new Set(levels.toReversed().flat())];
  return { vertices: kept.map((i) => all[i]), levels: levels.map((level) => level.map((i) => kept.indexOf(i))) };
}

const hundredths = (values) => values.map((value) => Math.round(value * 100));

/** For the head and the hand: what every body shares, and what reads its vertices' places from one. */
export function cutSkin(body) {
  const eye = body.joint('eye.L');
  const isEyelid = ({ position }) => position.distanceTo(eye) < 0.0165 && position.z > eye.z + 0.005;
  const turning = (vertex) =>
    ['neck01', 'neck02', 'neck03', 'head'].reduce((sum, bone) => sum + shareOf(vertex, bone) / 4, 0);
  const shares = {
    head: (vertex) => [
      turning(vertex),
      shareOf(vertex, 'jaw'),
      vertex.position.y > eye.y - 0.002 ? lids[vertex.corner] : 0,
    ],
    hand: (vertex) => [shareOf(vertex, 'wrist.L'), 0, 0],
  };
  return Object.entries(surfaceOn(body)).map(([name, triangles]) => {
    const { vertices, levels } = simplified(capped(triangles), TRIANGLES[name], isEyelid);
    const shared = {
      levels,
      normals: hundredths(vertices.flatMap(({ normal }) => [...normal])),
      shares: hundredths(vertices.flatMap(shares[name])),
      open: hundredths(vertices.map(({ open }) => open)),
      uvs: name === 'head' ? vertices.flatMap(({ fold }) => fold.map((value) => Math.round(value * 1000))) : [],
    };
    const placesIn = ({ places }) =>
      vertices.flatMap((vertex) => {
        const rim = vertex.rim ?? [vertex];
        const mean = rim.reduce((sum, { corner }) => sum.add(places[corner]), new Vector3()).divideScalar(rim.length);
        return [...(vertex.position.x < 1e-4 ? mean.setX(0) : mean)];
      });
    return { name, shared, placesIn };
  });
}
