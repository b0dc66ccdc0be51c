import type * as Effect from "effect/Effect"
import type { ResumePoint } from "../../domain/answers.ts"
import type { LedgerError } from "../../domain/errors.ts"
import type { LoadError } from "../../infra/load-error.ts"
import type { Database } from "../../infra/postgres/database.ts"
import type { Location } from "../../infra/postgres/locate.ts"
import type { Past } from "../../infra/protocols/past.ts"
import type { MessageOptions } from "./message-source.ts"
import type { Ends } from "./run-sync.ts"

type Lookup<A> = Effect.Effect<A, LoadError | LedgerError, Database>

export interface Wiring extends Pick<MessageOptions, "input" | "echo"> {
  /** Whether the end of the input proves that the source succeeded, as it does when we ran the source. */
  readonly endIsProof: boolean
  /** Hears warnings. */
  readonly say: (line: string) => void
}

/** One protocol, configured. A bare pipe and `loadledger sync` run the same one. */
export interface Connector<Schema, Meta> {
  /** The database that the config names, if it does. */
  readonly location: Location | undefined
  /** The text of the source's state file, or nothing if it is to start from the beginning. */
  stateFile(point: ResumePoint, past: Past): Lookup<string | undefined>
  ends(wiring: Wiring): Lookup<Ends<Schema, Meta>>
}
