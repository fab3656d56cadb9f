import { checkStreet, formatReport } from '../street/check/check-street.ts';
import { StreetError } from '../street/file/street-error.ts';

/** Prints a street's report, or its mistakes. Returns whether the street is sound. */
export function check(file: string, bytes: Uint8Array): boolean {
  try {
    const report = checkStreet(bytes);
    console.log(formatReport(report));
    return report.faults.length === 0;
  } catch (error) {
    if (!(error instanceof StreetError)) throw error;
    console.error(`${file}:\n${error.message}`);
    return false;
  }
}
