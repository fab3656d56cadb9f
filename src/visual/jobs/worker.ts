import { doJob } from './jobs.ts';

self.onmessage = ({ data }: MessageEvent): void => self.postMessage(doJob(data.name, data.input));
