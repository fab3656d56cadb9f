import { hash } from '../../core/random.ts';
import type { Bed, Phrase, Tone } from '../../street/ambience.ts';

const NOISE_SECONDS = 3;
const SILENT = 1e-4;

/** The two ways that every sound here is made. */
export class Synth {
  readonly context: BaseAudioContext;
  private readonly noise: AudioBuffer;

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.noise = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
    const samples = this.noise.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = hash(i) * 2 - 1;
  }

  private startNoise(when: number): AudioBufferSourceNode {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
    source.start(when, Math.random() * NOISE_SECONDS);
    return source;
  }

  /** Starts a bed, and returns what must be stopped to end it. */
  lay({ filter, hertz, gain, sharpness = 0.7, swell }: Bed, output: AudioNode): AudioScheduledSourceNode[] {
    const { context } = this;
    const level = new GainNode(context, { gain });
    const source = this.startNoise(0);
    source
      .connect(new BiquadFilterNode(context, { type: filter, frequency: hertz, Q: sharpness }))
      .connect(level)
      .connect(output);
    if (!swell) return [source];
    const wave = new OscillatorNode(context, { frequency: swell.rate });
    wave.connect(new GainNode(context, { gain: gain * swell.share })).connect(level.gain);
    wave.start();
    return [source, wave];
  }

  /** `pitch` multiplies every note, so that no two plays need be alike. */
  play({ tone, notes, gap = 0 }: Phrase, output: AudioNode, pitch = 1): void {
    const { partials = [1] } = tone;
    for (let i = 0; i < notes.length; i++) {
      const when = this.context.currentTime + i * gap;
      for (let rank = 0; rank < partials.length; rank++)
        this.strike(tone, notes[i] * partials[rank] * pitch, 1 / (1 + rank * 0.6), when, output);
    }
  }

  private strike(
    { wave, gain, decay, attack = 0.004, glide = 1 }: Tone,
    hertz: number,
    share: number,
    when: number,
    output: AudioNode,
  ): void {
    const { context } = this;
    const end = when + attack + decay * share;
    const level = new GainNode(context, { gain: 0 });
    level.gain
      .setValueAtTime(0, when)
      .linearRampToValueAtTime(gain * share, when + attack)
      .exponentialRampToValueAtTime(SILENT, end);
    const voice = wave
      ? new OscillatorNode(context, { type: wave, frequency: hertz })
      : new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz, Q: 1.2 });
    const source = voice instanceof OscillatorNode ? voice : this.startNoise(when);
    if (source === voice) source.start(when);
    else source.connect(voice);
    voice.frequency.setValueAtTime(hertz, when).exponentialRampToValueAtTime(hertz * glide, end);
    voice.connect(level).connect(output);
    source.stop(end);
  }
}
