import type { StreetReport } from '../../street/check/check-street.ts';
import type { StreetFile } from '../../street/street-file.ts';

/** A town takes many seconds to check, so that is done in a worker, and only when it is asked for. */
export class TownCheck {
  report: StreetReport | undefined;
  private draft: StreetFile | undefined;
  private worker: Worker | undefined;
  private readonly events: { progressed(): void; failed(reason: string): void };

  constructor(events: TownCheck['events']) {
    this.events = events;
  }

  get isRunning(): boolean {
    return this.worker !== undefined;
  }

  /** Forgets, or gives up, the check of any other draft. */
  follow(draft: StreetFile): void {
    if (draft !== this.draft) this.end(undefined);
    this.draft = draft;
  }

  start(): void {
    if (this.worker) return;
    // Bundled apart: to share the page's scripts, it would have the walk's first one cut in two.
    this.worker = new Worker(new URL('./check-worker.ts', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data }) => this.end(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end(undefined);
      this.events.failed(event.message ?? '');
    };
    this.worker.postMessage(this.draft);
    this.events.progressed();
  }

  private end(report: StreetReport | undefined): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.report = report;
    this.events.progressed();
  }
}
