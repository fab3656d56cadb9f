import type { Steps } from '../../core/steps.ts';

export interface Mistake {
  /** Such as `buildings.2.width`. Empty for the file as a whole. */
  path: string;
  /** From 1. Only a street that was read from text has lines. */
  line?: number;
  message: string;
}

/** What a file says is only text, even to a terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

export function describeMistake({ path, line, message }: Mistake): string {
  const place = [line && `line ${line}`, path].filter(Boolean).join(', ');
  return printable(place ? `${place}: ${message}` : message);
}

/** A street that cannot be read or built. Its message lists the mistakes, one a line. */
export class StreetError extends RangeError {
  override readonly name = 'StreetError';
  readonly mistakes: readonly Mistake[];

  constructor(mistakes: readonly Mistake[], options?: ErrorOptions) {
    super(mistakes.map(describeMistake).join('\n'), options);
    this.mistakes = mistakes;
  }
}

/** The line of a path in the file, or of the nearest thing that holds it. */
export type LineFinder = (path: string) => number | undefined;

/** Runs `build`, and says which entry of the street a refused option belongs to. */
export function within<Result>(entry: string, lineOf: LineFinder | undefined, build: () => Result): Result {
  try {
    return build();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // The kit's errors put the option's name first, in quotes.
    const option = /"([\w.]+)"/.exec(error.message)?.[1];
    const line = lineOf?.(option ? `${entry}.${option}` : entry);
    throw new StreetError([{ path: entry, line, message: error.message }], { cause: error });
  }
}

/** `within`, for an entry that is built in steps. */
export function* stepsWithin<Result>(
  entry: string,
  lineOf: LineFinder | undefined,
  steps: Steps<Result>,
): Steps<Result> {
  for (;;) {
    const step = within(entry, lineOf, () => steps.next());
    if (step.done) return step.value;
    yield;
  }
}
