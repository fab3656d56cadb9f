interface TimerQueries {
  TIME_ELAPSED_EXT: number;
  GPU_DISJOINT_EXT: number;
}

const NANOSECONDS_A_MILLISECOND = 1e6;

/** Times frames on the GPU, one at a time. An answer comes a few frames late, and is never waited for. */
export class GpuTimer {
  /** Of the last frame that was timed. Null until one has been, and where the browser has no timer. */
  ms: number | null = null;
  private readonly gl: WebGL2RenderingContext;
  private extension: TimerQueries | null = null;
  private query: WebGLQuery | null = null;
  private state: 'idle' | 'running' | 'waiting' = 'idle';

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.reset();
  }

  /** For a new context, too. */
  reset(): void {
    this.extension = this.gl.getExtension('EXT_disjoint_timer_query_webgl2');
    this.query = this.extension && this.gl.createQuery();
    this.state = 'idle';
  }

  begin(): void {
    const { gl, extension, query } = this;
    if (!extension || !query || this.state === 'running') return;
    if (this.state === 'waiting') {
      if (!gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE)) return;
      // The GPU changed its clock meanwhile, or served another program.
      if (!gl.getParameter(extension.GPU_DISJOINT_EXT))
        this.ms = gl.getQueryParameter(query, gl.QUERY_RESULT) / NANOSECONDS_A_MILLISECOND;
    }
    gl.beginQuery(extension.TIME_ELAPSED_EXT, query);
    this.state = 'running';
  }

  end(): void {
    if (this.state !== 'running' || !this.extension) return;
    this.gl.endQuery(this.extension.TIME_ELAPSED_EXT);
    this.state = 'waiting';
  }
}
