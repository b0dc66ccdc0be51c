import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { messageOf } from "../../domain/errors.ts"
import { type LoadError, usageError } from "../../domain/load-error.ts"
import { printable } from "../../domain/text.ts"

const writing = <A>(action: () => A): Effect.Effect<A, LoadError> =>
  Effect.try({
    try: action,
    catch: (error) =>
      usageError(`Cannot write the source's state file: ${printable(messageOf(error))}. TMPDIR names its folder.`),
  })

/** The path of a file that holds a state for as long as the scope lasts. Only its owner can read it. */
export const stateFileWith = Effect.fnUntraced(function* (
  state: string,
): Effect.fn.Return<string, LoadError, Scope.Scope> {
  const folder = yield* Effect.acquireRelease(
    writing(() => mkdtempSync(join(tmpdir(), "loadledger-state-"))),
    (made) => Effect.sync(() => rmSync(made, { recursive: true, force: true })),
  )
  const path = join(folder, "state.json")
  yield* writing(() => writeFileSync(path, state, { mode: 0o600 }))
  return path
})
