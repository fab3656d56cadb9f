// Writes Ivo's three clips. The source walk covers 1 m/s and the sprint over 9; his go at 2.6 and 6.4. Each is a blend
// of the two, whose feet are then put back on the ground and held there while they bear weight.
import { MathUtils, Quaternion, Vector3 } from 'three';

const FRAMES = 40;
const GAITS = {
  Walk: { speed: 2.6, stride: 2.15, planted: 0.37, sprinting: 0.17, upright: 0.04 },
  Sprint: { speed: 6.4, stride: 4.3, planted: 0.2, sprinting: 0.8, upright: 0.3 },
};
/** The ends of the sole, from the ankle of a flat foot: how far ahead each is. */
const SOLE = [-0.06, 0.19];
const X = new Vector3(1, 0, 0);
const Z = new Vector3(0, 0, 1);

const worldOf = (bone) => bone.getWorldPosition(new Vector3());
const turnOf = (bone) => bone.getWorldQuaternion(new Quaternion());

function setTurn(bone, turn) {
  bone.quaternion.copy(turnOf(bone.parent).invert().multiply(turn));
}

function aim(bone, child, target) {
  const [now, wanted] = [worldOf(child), target].map((point) => point.clone().sub(worldOf(bone)).normalize());
  setTurn(bone, new Quaternion().setFromUnitVectors(now, wanted).multiply(turnOf(bone)));
}

/** Two-bone inverse kinematics, with the knee forward. */
function reach(foot, target) {
  const [shin, thigh] = [foot.parent, foot.parent.parent];
  const [upper, lower, hip] = [shin.position.length(), foot.position.length(), worldOf(thigh)];
  const span = Math.min(hip.distanceTo(target), upper + lower - 1e-4);
  const opening = Math.acos((upper ** 2 + span ** 2 - lower ** 2) / (2 * upper * span));
  aim(thigh, shin, target.clone().sub(hip).applyAxisAngle(X, -opening).add(hip));
  aim(shin, foot, target);
}

/** Returns a function that moves the rig by `weight` toward a source clip's pose at a phase. */
function playerOf({ scene, clip }, bones, rest) {
  const heightOf = (root) => worldOf(root.getObjectByName('leftUpperLeg')).y;
  const [scale, restHips] = [rest.hipHeight / heightOf(scene), scene.getObjectByName('hips').position];
  const trackOf = (name) => clip.tracks.find((track) => track.name === name).createInterpolant();
  const [turns, hips] = [bones.map(({ name }) => trackOf(`${name}.quaternion`)), trackOf('hips.position')];
  return (phase, weight = 1) => {
    const time = MathUtils.euclideanModulo(phase, 1) * clip.duration;
    for (const [i, bone] of bones.entries())
      bone.quaternion.slerp(new Quaternion().fromArray(turns[i].evaluate(time)).normalize(), weight);
    bones[0].position.lerp(
      new Vector3().fromArray(hips.evaluate(time)).sub(restHips).multiplyScalar(scale).add(rest.hips),
      weight,
    );
  };
}

/** Shifts a player's phase so that at 0 the left foot passes under the body. */
function fromMidStance(play, foot) {
  const behind = (phase) => {
    play(phase);
    return worldOf(foot).z < worldOf(foot.parent.parent).z;
  };
  const start = Array.from({ length: 200 }, (_, i) => i / 200).find(
    (phase) => !behind(phase) && behind(phase + 1 / 200),
  );
  return (phase, weight) => play(phase + start, weight);
}

function gaitPoser({ stride, planted, sprinting, upright }, [walk, sprint], bones, rest) {
  const named = (name) => bones.find((bone) => bone.name === name);
  const feet = ['leftFoot', 'rightFoot'].map(named);
  function blend(phase) {
    walk(phase);
    sprint(phase, sprinting);
    named('spine').rotateX(-upright);
  }

  /** Where an ankle should be and how its foot should lie, at a phase of that foot from -1/2 to 1/2. */
  function footing(side, own) {
    const ankleAt = (phase) => {
      blend(phase + side / 2);
      return worldOf(feet[side]);
    };
    const held = (phase) => new Vector3(ankleAt(0).x, rest.ankleHeight, rest.ankleZ - 0.05 - stride * phase);
    const miss = (phase) => held(phase).sub(ankleAt(phase));
    const swing = MathUtils.euclideanModulo(own - planted / 2, 1) / (1 - planted);
    const fading = (t) => 1 - MathUtils.smoothstep(t, 0, 0.55);
    const ankle =
      swing >= 1
        ? held(own)
        : miss(planted / 2)
            .multiplyScalar(fading(swing))
            .addScaledVector(miss(-planted / 2), fading(1 - swing))
            .add(ankleAt(own));

    ankleAt(own);
    const turn = turnOf(feet[side]).slerp(
      rest.feet[side],
      1 - MathUtils.smoothstep(Math.abs(own / planted + 0.08), 0.25, 0.85),
    );
    const tilt = turn.clone().multiply(rest.feet[side].clone().invert());
    ankle.y = Math.max(
      ankle.y,
      ...SOLE.map((ahead) => -new Vector3(0, -rest.ankleHeight, ahead).applyQuaternion(tilt).y),
    );
    return { ankle, turn, bearing: swing >= 1 };
  }

  const footings = (phase) =>
    [0, 1].map((side) => footing(side, MathUtils.euclideanModulo(phase - side / 2 + 0.5, 1) - 0.5));
  // The hips sink by what each step needs, easing in and out of it.
  const sinks = Array.from({ length: FRAMES }, (_, frame) =>
    footings(frame / FRAMES).map(({ ankle, bearing }, side) => {
      blend(frame / FRAMES);
      const hip = worldOf(feet[side].parent.parent);
      const leg = (feet[side].position.length() + feet[side].parent.position.length()) * 0.995;
      return bearing ? hip.y - ankle.y - Math.sqrt(leg ** 2 - (hip.z - ankle.z) ** 2) : 0;
    }),
  );
  const apart = (a, b) => Math.abs(MathUtils.euclideanModulo(a - b + 0.5, 1) - 0.5);
  const sinkAt = (phase) =>
    Math.max(...sinks.map((needs, frame) => Math.max(...needs) - 1.6 * apart(phase, frame / FRAMES) ** 2));
  return (phase) => {
    const wanted = footings(phase);
    blend(phase);
    bones[0].position.y -= sinkAt(phase);
    for (const [side, { ankle, turn }] of wanted.entries()) {
      reach(feet[side], ankle);
      setTurn(feet[side], turn);
    }
  };
}

/** Tips a bone sideways, about the way that Ivo faces. */
function lean(bone, angle) {
  setTurn(bone, new Quaternion().setFromAxisAngle(Z, angle).multiply(turnOf(bone)));
}

/** Each clip as { name, times, hips, turns }. Leaves the rig in its bind pose. */
export function writeClips(sources, bones) {
  const feet = ['leftFoot', 'rightFoot'].map((name) => bones[0].getObjectByName(name));
  const rest = {
    hips: bones[0].position.clone(),
    hipHeight: worldOf(feet[0].parent.parent).y,
    ankleHeight: worldOf(feet[0]).y,
    ankleZ: worldOf(feet[0].parent.parent).z,
    feet: feet.map(turnOf),
  };
  const bind = bones.map((bone) => bone.quaternion.clone());
  const [idle, ...moving] = sources.map((source) => playerOf(source, bones, rest));
  const aligned = moving.map((play) => fromMidStance(play, feet[0]));

  function stand(phase) {
    idle(phase);
    // The source stands ready for a fight; Ivo stands at ease, with his weight on his left leg.
    const hips = bones[0];
    hips.position.lerp(rest.hips, 0.75).y += 0.004;
    hips.position.x += 0.04;
    hips.quaternion.slerp(bind[0], 0.6);
    hips.rotateOnWorldAxis(Z, 0.06);
    lean(hips.getObjectByName('spine'), -0.1);
    lean(hips.getObjectByName('head'), 0.03);
    for (const [side, foot] of feet.entries()) {
      const out = side ? -1 : 1;
      reach(foot, new Vector3(side ? -0.17 : 0.095, rest.ankleHeight, rest.ankleZ + (side ? 0.09 : -0.04)));
      setTurn(
        foot,
        new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), side ? -0.35 : 0.1).multiply(rest.feet[side]),
      );
      lean(hips.getObjectByName(side ? 'rightUpperArm' : 'leftUpperArm'), -out * 0.12);
    }
  }

  function record(name, duration, pose) {
    const clip = { name, times: [], hips: [], turns: bones.map(() => []) };
    for (let frame = 0; frame <= FRAMES; frame++) {
      pose((frame % FRAMES) / FRAMES);
      clip.times.push((frame / FRAMES) * duration);
      clip.hips.push(...bones[0].position);
      for (const [i, bone] of bones.entries()) clip.turns[i].push(...bone.quaternion.normalize());
    }
    return clip;
  }
  const gaits = Object.entries(GAITS).map(([name, gait]) =>
    record(name, gait.stride / gait.speed, gaitPoser(gait, aligned, bones, rest)),
  );
  const clips = [record('Idle', sources[0].clip.duration, stand), ...gaits];

  bones[0].position.copy(rest.hips);
  for (const [i, bone] of bones.entries()) bone.quaternion.copy(bind[i]);
  bones[0].updateMatrixWorld(true);
  return clips;
}
