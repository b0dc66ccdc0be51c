import { existsSync } from "node:fs"
import { isatty } from "node:tty"
import { inspect } from "node:util"
import { setFlagsFromString } from "node:v8"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Logger from "effect/Logger"
import * as References from "effect/References"
import { invalidArgument, LedgerError, messageOf } from "../../domain/errors.ts"
import { LoadError } from "../../domain/load-error.ts"
import { printable } from "../../domain/text.ts"
import type { Database } from "../../infra/database/database.ts"
import { dataDirectory } from "../../infra/database/embedded/data-directory.ts"
import { locate } from "../../infra/database/locate.ts"
import { ledgerLayer } from "../layer.ts"
import type { Ledger } from "../ledger/ledger.ts"
import { exitCodes } from "./exit-codes.ts"
import type { CommonFlags } from "./flags/common-flags.ts"
import { type DeadlineFlags, deadlinesOf } from "./flags/deadline-flags.ts"
import { type JsonFailure, printFailure } from "./json-failure.ts"
import { keepQuiet, noteHangUp, outliveReaders, say, showStatus, speakUp } from "./terminal.ts"

/** A command. It succeeds with its exit code, or with nothing for 0. */
export type Action<R = never> = Effect.Effect<number | void, LedgerError | LoadError, R>

export const exitCodeOf = (error: unknown): number => {
  if (error instanceof LoadError)
    return { usage: exitCodes.usage, data: exitCodes.failed, unavailable: exitCodes.tryAgain }[error.kind]
  if (!(error instanceof LedgerError)) return exitCodes.failed
  if (error.transient || error.code === "LOG_DIVERGED") return exitCodes.tryAgain
  return ["INVALID_ARGUMENT", "DATABASE_REFUSED", "DATABASE_TOO_NEW"].includes(error.code)
    ? exitCodes.usage
    : exitCodes.failed
}

const explain = (error: unknown, debug: boolean | undefined): string => {
  if (debug) return inspect(error)
  if (error instanceof LedgerError)
    return error.code === "PIPELINE_BUSY" ? `${error.message.slice(0, -1)} with --takeover.` : error.message
  return error instanceof LoadError
    ? error.message
    : `${messageOf(error)}\nThis is a fault in loadledger. --debug shows where.`
}

const loadCodes = { usage: "INVALID_ARGUMENT", data: "BAD_DATA", unavailable: "UNAVAILABLE" }

const factsOf = (error: unknown): Pick<JsonFailure, "code" | "details"> => {
  if (error instanceof LedgerError) return { code: error.code, details: error.details }
  return { code: error instanceof LoadError ? loadCodes[error.kind] : "DEFECT" }
}

const signals = ["SIGHUP", "SIGINT", "SIGTERM"] as const
type Signal = (typeof signals)[number]

/** The signal comes after the other listeners for the exit, one of which ends a source that is still running. */
const raiseOnExit = (signal: Signal): void =>
  void process.once("exit", () => process.removeAllListeners(signal).kill(process.pid, signal))

/** As a container's first process we would ignore our own signal, and then the exit code stands. */
const dieOf = (signal: Signal): void => {
  raiseOnExit(signal)
  process.exit(exitCodes[signal])
}

/**
 * A terminal that closes may send SIGHUP twice, through its shell and through the kernel, so a second one is no call to
 * hurry. Node aborts at its exit if it cannot restore the terminal, and dying of the signal spares it that.
 */
const outliveTerminal = (): void => {
  const hadTerminal = [0, 1, 2].some(isatty)
  process.on("SIGHUP", noteHangUp)
  if (hadTerminal) process.once("SIGHUP", () => raiseOnExit("SIGHUP"))
}

/** For a source to exit and for the run to be closed, once the time for its checkpoints is up. */
const closingMs = 8000

/**
 * The first signal stops the command cleanly. A second finds no listener and ends the process at once, and we send it
 * ourselves if a database that has stopped answering holds the first up.
 */
const interruption = (flags: DeadlineFlags): AbortSignal => {
  const controller = new AbortController()
  const limitMs = Math.min(2 ** 31 - 1, (deadlinesOf(flags).stopWithinMs ?? 0) + closingMs)
  for (const name of signals) {
    process.once(name, () => {
      controller.abort(name)
      setTimeout(() => {
        say("Giving up on a clean stop. The next run resumes as it would after a kill.")
        dieOf(name)
      }, limitMs).unref()
    })
  }
  return controller.signal
}

const lingerMs = 1000

/** Node cannot exit while it waits to read a named pipe, but the signal itself can still end it. */
const exitBy = (signal: Signal): void => {
  process.exitCode = exitCodes[signal]
  setTimeout(() => dieOf(signal), lingerMs).unref()
}

/** Runs a command to its end, and turns whatever happens into a message and an exit code. */
export const execute = async (
  flags: CommonFlags & DeadlineFlags,
  action: Action,
  afterSignal = "Interrupted.",
): Promise<void> => {
  const { debug } = flags
  outliveReaders()
  outliveTerminal()
  if (flags.quiet) keepQuiet()
  // By default the heap may grow to four times what is live before it is collected, and a long load gets there.
  setFlagsFromString("--heap-growing-percent=150")
  // On Node 20 the AWS SDK warns about its later releases, which a pinned one need not heed.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true"
  // A failed run's debug report is held back until the error is known: a usage error is clearer without it.
  const reports: Array<string> = []
  const logger = Logger.make(({ message, logLevel }) => {
    // What follows a report would only repeat the error.
    const [text] = [message].flat()
    if (logLevel === "Error" && !debug) reports.push(String(text))
    else say(String(text))
  })
  const signal = interruption(flags)
  const exit = await Effect.runPromiseExit(
    action.pipe(
      Effect.provide(Logger.layer([logger])),
      Effect.provideService(References.MinimumLogLevel, debug ? "Debug" : "Info"),
    ),
    { signal },
  )
  showStatus("")
  if (Exit.isFailure(exit)) speakUp()
  if (Exit.isSuccess(exit)) process.exitCode = exit.value ?? exitCodes.done
  else if (signal.aborted) {
    say(afterSignal)
    if (flags.json)
      printFailure({ code: "INTERRUPTED", message: afterSignal, exitCode: exitCodes[signal.reason as Signal] })
    exitBy(signal.reason)
  } else {
    const error = Cause.squash(exit.cause)
    process.exitCode = exitCodeOf(error)
    if (process.exitCode !== exitCodes.usage) reports.forEach(say)
    say(explain(error, debug))
    if (flags.json) printFailure({ ...factsOf(error), message: explain(error, false), exitCode: process.exitCode })
  }
}

/** The directory of the embedded database that the flags name, if there is none in it yet. */
export const missingEmbedded = ({ db }: CommonFlags): Effect.Effect<string | undefined, LedgerError> =>
  Effect.map(locate(db), (location) =>
    "directory" in location && !existsSync(dataDirectory(location.directory)) ? location.directory : undefined,
  )

/** Runs a command that looks at an existing ledger. A mistyped directory must not become a new, empty one. */
export const query = (flags: CommonFlags, action: Action<Ledger | Database>): Promise<void> =>
  execute(
    flags,
    Effect.flatMap(missingEmbedded(flags), (directory) =>
      directory === undefined
        ? Effect.provide(action, ledgerLayer({ db: flags.db }))
        : Effect.fail(
            invalidArgument(
              `There is no ledger in ${printable(directory)} yet. Load something, or name a database with --db.`,
            ),
          ),
    ),
  )
