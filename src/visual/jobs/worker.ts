import { doJob } from './jobs.ts';

/** The buffers under a result. Handing them over spares the page a copy of tens of megabytes. */
const buffersOf = (value: unknown): ArrayBuffer[] => {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value && typeof value === 'object' ? Object.values(value).flatMap(buffersOf) : [];
};

self.onmessage = ({ data }: MessageEvent): void => {
  const result = doJob(data.name, data.input);
  self.postMessage(result, { transfer: buffersOf(result) });
};
