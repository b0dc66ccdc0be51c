import * as Arr from "effect/Array"
import * as Effect from "effect/Effect"
import { attemptsAt } from "../../../infra/tables/attempts.ts"
import type { Step } from "../../../infra/tables/policy.ts"
import { dropStaging, dropStagingSoon, listedFor } from "../../../infra/tables/staging.ts"
import type { Load } from "../../kit.ts"
import type { StreamTable } from "./stream-tables.ts"
import { tablesAtOnce } from "./writer.ts"

/** Drops the staging tables that no later run can use. After a takeover they are the newer run's, and stay. */
export const discardStaged = ({ run, session, transaction }: Load): Step =>
  Effect.flatMap(listedFor(session, run.pipeline), (listed) =>
    Effect.forEach(
      Arr.chunksOf(
        listed.filter(({ is_kept }) => !is_kept),
        tablesAtOnce,
      ),
      (some) =>
        transaction((connection) =>
          Effect.andThen(dropStagingSoon(connection, some), run.ensureOpen({ transaction: connection.client })),
        ),
    ),
  )

/** Once its run has finished, a refresh needs no retry. One that has begun all the same keeps the rows. */
export const discardPublished = ({ run, session }: Load, tables: ReadonlyArray<StreamTable>): Step =>
  Effect.forEach(
    tables.filter(({ isKept }) => isKept),
    ({ name, staging }) =>
      Effect.flatMap(attemptsAt(session, name), (attempts) =>
        dropStaging(
          session,
          attempts.filter((one) => one.name === staging.name && one.pipeline === run.pipeline && !one.isAlive),
        ),
      ),
  )
