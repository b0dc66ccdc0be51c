import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { Stored } from "../../domain/ports/event-store.ts"
import type { Session } from "./session.ts"

/** Unlike its address, a database's name survives a failover, a tunnel and a new password. */
export const databaseName = (session: Session): Stored<string | undefined> =>
  Effect.map(session.query(sql<{ name: string }>`select current_database() as name`), ([row]) => row?.name)
