import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import { printable, quoted } from "../../domain/text.ts"
import { startSource } from "../../infra/protocols/airbyte/source-process.ts"
import { type Child, startChild } from "../../infra/protocols/child-process.ts"
import type { SourceOutput } from "../../infra/protocols/source-output.ts"
import { stateFileWith } from "../../infra/protocols/state-file.ts"
import { type Cursor, functionOption, Ledger, type Load, patiently, type Start, type Task, usageError } from "../kit.ts"

/** How a protocol's messages reach us, and how its states go back. */
export interface Channel {
  /** Whether we run the source, and so hand it its state and know how it ended. Otherwise an orchestrator does. */
  readonly runsSource: boolean
  /** `state` is the text of the source's state file. */
  open(load: Load, start: Start, state: string | undefined): Task<SourceOutput>
  /** Gets each state's line once its records are released, in order. */
  echo(lines: ReadonlyArray<string>): Effect.Effect<void>
}

/** What a tap and a connector both take. */
export interface CommandOptions {
  /** Hears each state, as the protocol would echo it, once its records are loaded. */
  readonly onState?: ((line: string) => void) | undefined
  /** Hears each line of the program's stderr, and of its stdout that is no message. By default they go to our stderr. */
  readonly onLog?: ((line: string) => void) | undefined
}

export const commandOptions = { onState: functionOption, onLog: functionOption }

export const echoing =
  ({ echo }: Pick<Channel, "echo">) =>
  (cursors: ReadonlyArray<Cursor>): Effect.Effect<void> =>
    echo(cursors.flatMap(({ note }) => note ?? []))

type Starter = (command: ReadonlyArray<string>, log: (line: string) => void, load: Load) => Child

/** A source that runs as a process, from its pipeline's cursor. The process has ended when the run does. */
export const commandChannel = (
  command: ReadonlyArray<string>,
  { onState, onLog = (line) => process.stderr.write(`${printable(line)}\n`) }: CommandOptions,
  start: Starter = (whole, log) => startChild(whole, log),
): Channel => ({
  runsSource: true,
  echo: (lines) => Effect.sync(() => lines.forEach((line) => onState?.(line))),
  open: Effect.fnUntraced(function* (load, { isSeeded }, state) {
    const { run, say } = load
    if (!Array.isArray(command) || !command[0] || !command.every(Predicate.isString))
      return yield* Effect.fail(usageError("The command is a list: the program, and then each of its arguments."))
    // Later on, a source may well have no state: a full refresh that has ended leaves none.
    if (
      state === undefined &&
      isSeeded &&
      (yield* Ledger.use((ledger) => patiently(ledger.totals(run.pipeline)))).length === 0
    )
      return yield* Effect.fail(usageError("The seed's pin has no state that this source could begin from."))
    const resuming = state === undefined ? [] : ["--state", yield* stateFileWith(state)]
    const how = state === undefined ? "has no state to resume from" : "resumes from its stored state"
    say(`Run ${run.number} of ${quoted(run.pipeline)} ${how}.`)
    const { output } = yield* Effect.acquireRelease(
      Effect.sync(() => start([...command, ...resuming], onLog, load)),
      (child) => Effect.promise(() => child.stop()),
    )
    return output
  }),
})

/** The same for an Airbyte source, which may change its own config. `onUnsaved` hears if that could not be saved. */
export const connectorChannel = (
  command: ReadonlyArray<string>,
  options: CommandOptions,
  onUnsaved?: (message: string) => void,
): Channel => commandChannel(command, options, (whole, log, { warn }) => startSource(whole, { log, warn, onUnsaved }))

/** A config in the API names no server, since the tables go where the ledger is. */
export const namesServer =
  "The config has connection settings, but a load goes into its ledger's database. Leave them out."
