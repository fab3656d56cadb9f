import { BlendFunction, Effect, EffectAttribute, Pass } from 'postprocessing';
import {
  Color,
  type DirectionalLight,
  HalfFloatType,
  Matrix4,
  type PerspectiveCamera,
  ShaderMaterial,
  type Texture,
  Uniform,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Shading } from '../materials/shading.ts';
import type { Theme } from '../theme.ts';
import { AIR_EFFECT_SHADER, AIR_PASS_SHADERS } from './air.glsl.ts';

/** Light scattered toward the eye, per metre and per unit of irradiance, at a theme's strength of 1. */
const SCATTERING = 0.0011;
/** Of the depth around a point, and of the air before it. The blur pools sixteen pixels' worth. */
const TAPS = { coarse: 6, fine: 10 };

/** Contact shade, the glow around lamps and the shafts of the key light, in one half-resolution pass. */
export class AirPass extends Pass {
  private readonly target = new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false });
  private readonly inAir = new Uniform(true);
  /** Put this first in the effect pass that follows. */
  readonly effect = new Effect('Air', AIR_EFFECT_SHADER, {
    attributes: EffectAttribute.DEPTH,
    blendFunction: BlendFunction.SRC,
    uniforms: new Map<string, Uniform>([
      ['uAir', new Uniform(this.target.texture)],
      ['uInAir', this.inAir],
    ]),
  });
  private readonly uniforms = {
    uDepth: new Uniform<Texture | null>(null),
    uShadow: new Uniform<Texture | null>(null),
    uShadowMatrix: new Uniform(new Matrix4()),
    uUnproject: new Uniform(new Matrix4()),
    /** The camera, in the street's coordinates, and the street's metres to one of the world's. */
    uEye: new Uniform(new Matrix4()),
    uScale: new Uniform(1),
    uShafts: new Uniform(new Color(0)),
    uKeyDirection: new Uniform(new Vector3()),
    uLampGlow: new Uniform(0),
    uSmoke: new Uniform(0),
    uTaps: new Uniform(0),
    cameraNear: new Uniform(0),
    cameraFar: new Uniform(1),
  };

  private readonly shading: Shading;
  private readonly point = new Vector3();
  private eye: PerspectiveCamera | undefined;
  private key: DirectionalLight | undefined;

  constructor(shading: Shading) {
    super('AirPass');
    this.shading = shading;
    this.needsSwap = false;
    this.needsDepthTexture = true;
    this.fullscreenMaterial = new ShaderMaterial({
      ...AIR_PASS_SHADERS,
      uniforms: { ...shading.uniforms, ...this.uniforms },
      depthTest: false,
      depthWrite: false,
    });
  }

  /** Call before each frame. */
  aim(eye: PerspectiveCamera, { fog }: Theme, key: DirectionalLight | undefined, wanted: boolean): void {
    const { uniforms } = this;
    this.enabled = this.inAir.value = wanted;
    this.eye = eye;
    uniforms.uUnproject.value = eye.projectionMatrixInverse;
    uniforms.cameraNear.value = eye.near;
    uniforms.cameraFar.value = eye.far;
    uniforms.uLampGlow.value = fog.lampGlow * SCATTERING;
    uniforms.uSmoke.value = fog.smoke;
    uniforms.uTaps.value = this.shading.coarse ? TAPS.coarse : TAPS.fine;
    this.key = key;
    if (!key) return;
    uniforms.uShafts.value.copy(key.color).multiplyScalar(key.intensity * fog.shafts * SCATTERING * 3);
  }

  /** Not in `aim`: nothing has its place in the world, nor a new light its map, until the main pass has run. */
  private locate(): void {
    const { uniforms, eye, key, point } = this;
    const { uFromWorld, uToWorld } = this.shading.uniforms;
    uniforms.uScale.value = uFromWorld.value.getMaxScaleOnAxis();
    const pose = uniforms.uEye.value;
    if (eye) pose.copy(eye.matrixWorldInverse).invert().premultiply(uFromWorld.value);
    pose.scale(point.setScalar(1 / uniforms.uScale.value));
    uniforms.uShadow.value = key?.shadow.map?.depthTexture ?? null;
    if (!key) return;
    uniforms.uShadowMatrix.value.multiplyMatrices(key.shadow.matrix, uToWorld.value);
    uniforms.uKeyDirection.value
      .setFromMatrixPosition(key.matrixWorld)
      .sub(point.setFromMatrixPosition(key.target.matrixWorld))
      .transformDirection(uFromWorld.value);
  }

  compile(renderer: WebGLRenderer): void {
    renderer.compile(this.scene, this.camera);
  }

  override setDepthTexture(depth: Texture): void {
    this.uniforms.uDepth.value = depth;
  }

  override setSize(width: number, height: number): void {
    this.target.setSize(Math.ceil(width / 2), Math.ceil(height / 2));
  }

  override render(renderer: WebGLRenderer): void {
    this.locate();
    renderer.setRenderTarget(this.target);
    renderer.render(this.scene, this.camera);
  }
}
