/** When a picture is taken. */
export interface Moment {
  /** Seconds since the game began. It runs on through the ending. */
  time: number;
  /** Seconds since the last tick, by which moving things are drawn ahead so that any display shows them smooth. */
  lag: number;
  /** When the game ended; infinite until then. */
  stoppedAt: number;
  /** Reduced motion. */
  calm: boolean;
}
