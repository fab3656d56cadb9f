import { doJob } from './jobs.ts';

/** The buffers under a result. Handing them over spares the page a copy of tens of megabytes. */
const buffersOf = (value: unknown): ArrayBuffer[] => {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value && typeof value === 'object' ? Object.values(value).flatMap(buffersOf) : [];
};

self.onmessage = ({ data }: MessageEvent): void => {
  try {
    const output = doJob(data.name, data.input);
    self.postMessage({ output }, { transfer: buffersOf(output) });
  } catch (error) {
    // Uncaught, it would look to the page like a worker that could not start.
    self.postMessage({ failure: String(error) });
  }
};
