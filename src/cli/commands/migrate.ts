import * as Effect from "effect/Effect"
import { Database } from "../../../infra/database/database.ts"
import { databaseLayer } from "../../../infra/database/locate.ts"
import { migrate as upgrade } from "../../../infra/ledger/migrate.ts"
import { execute } from "../execute.ts"
import type { CommonFlags } from "../flags/common-flags.ts"
import { print, printJson } from "../terminal.ts"

export const migrate = (flags: CommonFlags): Promise<void> =>
  execute(
    flags,
    Effect.gen(function* () {
      const database = yield* Database
      const { from, to } = yield* upgrade(database)
      const outcome = from === to ? `is up to date, at version ${to}` : `went from version ${from} to ${to}`
      yield* flags.json ? printJson({ from, to }) : print(`The ledger in ${database.description} ${outcome}.`)
    }).pipe(Effect.provide(databaseLayer({ db: flags.db }))),
  )
