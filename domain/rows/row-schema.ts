import type { Notation } from "./notation.ts"

export const modes = ["append", "upsert", "overwrite"] as const

/** How rows meet those that a table already has. */
export type Mode = (typeof modes)[number]

/** What is known of the rows of one file, or of one stream until its source declares it anew. Compared by identity. */
export interface RowSchema {
  readonly stream: string
  /** The fields' names, all different. Without a header the list grows as records are read. */
  readonly fields: ReadonlyArray<string>
  /** What a record's text is. Rows that were made from values have none. */
  readonly syntax: "csv" | "json" | "values"
  /** Whether a header has named the fields beforehand. */
  readonly hasHeader: boolean
  /** Whether a transform has made its values from CSV's. */
  readonly wasCsv?: boolean | undefined
  /** The fields of a header that count only where a record has a value for them. */
  readonly unnamed?: ReadonlyArray<number> | undefined
  /** For each field whose name the header has had before, and which so has a number added: that name. */
  readonly repeats?: ReadonlyMap<string, string> | undefined
  /** Whether a comma in a number is likely its decimal mark. Between commas, "1,2" is as likely a list. */
  readonly allowsDecimalComma?: boolean | undefined
  /** Whether earlier input had a decimal comma, so that the point of 1.234 is in doubt. */
  readonly followsDecimalComma?: boolean | undefined
  /** Set where fields have been selected, renamed or flattened, so that a record's text is no longer its row. */
  readonly shaped?:
    | {
        /** Takes the values that were left out from a record's text. */
        readonly redact: ((record: string) => string) | undefined
        /** Set where objects are flattened: whether a field, had the records had it, would be from one of their objects. */
        readonly covers: ((field: string) => boolean) | undefined
      }
    | undefined
  readonly notation?: Notation | undefined
  /** The names of what a record's message says about it, such as when it was read. At most four. */
  readonly envelope?: ReadonlyArray<string> | undefined
  /** How the source wants the rows kept, if it says. */
  readonly mode?: Mode | undefined
  /** The kind that the source declares for a field. Of a stream that has these, nothing is guessed from text. */
  readonly kinds?: ReadonlyMap<string, number> | undefined
  /** The source's own description, for its `TablePolicy`. */
  readonly declared?: unknown
}

/** Whether a field needs a column only once a record has it. */
export const isOptional = ({ hasHeader, unnamed }: RowSchema, field: number): boolean =>
  !hasHeader || (unnamed?.includes(field) ?? false)

/** Whether its strings are CSV's text, and so are numbers or dates if they look it. */
export const isCsv = ({ syntax, wasCsv }: RowSchema): boolean => syntax === "csv" || wasCsv === true
