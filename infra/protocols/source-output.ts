/** The way to pass on the words of a source whose secrets we know. */
export interface Discretion {
  /** Masks the secrets that are known by now. */
  readonly hide: (text: string) => string
  /** Gives a warning once the secrets in it can be known. */
  readonly warn: (line: string) => void
}

/** A source's output. One that comes through a pipe is only its bytes. */
export interface SourceOutput extends AsyncIterable<Buffer> {
  /** Hears the lines that hold no message. Without it they fail the sync. */
  readonly onPrint?: ((line: string) => void) | undefined
  readonly discretion?: Discretion | undefined
}
