import { existsSync } from "node:fs"
import { type Command, InvalidArgumentError, Option } from "commander"
import { type CommonFlags, commandOf } from "./common-flags.ts"
import { byteSize, wholeNumber } from "./flag-values.ts"

/** The way to Temporal. */
export interface TemporalFlags {
  /** True if the flag has no address of its own. */
  readonly temporal?: string | true
  readonly namespace?: string
  readonly taskQueue?: string
  readonly apiKey?: string
  readonly tls?: boolean
  readonly tlsCertPath?: string
  readonly tlsKeyPath?: string
  readonly tlsCaPath?: string
  readonly tlsServerName?: string
}

/** Of a command that may hand its load to Temporal. */
export interface SlicingFlags extends TemporalFlags {
  readonly detach?: boolean
  readonly sliceSize?: number
}

export interface WorkerFlags extends CommonFlags, TemporalFlags {
  readonly concurrency?: number
  readonly from?: string
}

export const isTemporalAddress = (text: string): boolean => /^([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?$/i.test(text)

/** The address is optional, so an input that follows the flag would be taken for it. */
const address = (text: string): string => {
  if (isTemporalAddress(text) && text !== "-" && !existsSync(text)) return text
  throw new InvalidArgumentError("It takes a host and a port, such as localhost:7233. Name the inputs before it.")
}

const withConnectionFlags = (command: Command, heading: string, purpose: string): Command =>
  command
    .optionsGroup(heading)
    .option("--temporal [address]", `${purpose} (default: TEMPORAL_ADDRESS, or localhost:7233)`, address)
    .option("--namespace <name>", "default: TEMPORAL_NAMESPACE, or default")
    .option("--task-queue <name>", "default: TEMPORAL_TASK_QUEUE, or loadledger")
    .option("--api-key <key>", "TEMPORAL_API_KEY keeps it out of the process list")
    .option("--tls", "the default with an API key or any --tls- flag")
    .option("--no-tls", "connect in the clear all the same")
    .option("--tls-cert-path <file>", "the client's certificate")
    .option("--tls-key-path <file>", "its key")
    .option("--tls-ca-path <file>", "the authority of the server's certificate")
    .option("--tls-server-name <name>", "the name in the server's certificate")

export const withSlicingFlags = (command: Command): Command =>
  withConnectionFlags(
    command,
    "Sharing the load among workers:",
    "have the workers of this Temporal server do the load",
  )
    .option("--detach", "return once the load has been handed over; the same command attaches again")
    .option("--slice-size <size>", "how much of the input a worker takes at a time (default: 64MiB)", byteSize)

const slicingNames = [
  "namespace",
  "taskQueue",
  "apiKey",
  "tls",
  "tlsCertPath",
  "tlsKeyPath",
  "tlsCaPath",
  "tlsServerName",
  "detach",
  "sliceSize",
] as const

/** Why these flags cannot go together, if they cannot. */
export const flawOfSlicing = (flags: SlicingFlags): string | undefined => {
  const stray = flags.temporal === undefined && slicingNames.find((name) => flags[name] !== undefined)
  if (stray) return `--${stray.replace(/[A-Z]/g, "-$&").toLowerCase()} goes with --temporal.`
  return (flags.sliceSize ?? 1024) < 1024 ? "--slice-size takes a size from 1KiB, such as 64MiB." : undefined
}

export const addWorkerCommand = (program: Command): void => {
  const command = commandOf(
    program,
    "worker",
    "load slices for commands that are given --temporal, until it is stopped",
  )
    .optionsGroup("What it takes on:")
    .option("--concurrency <n>", "how many slices to load at a time (default: 2)", wholeNumber)
    .addOption(
      new Option("--from <url>", "the source that it may read for replicate --snapshot").env("LOADLEDGER_FROM"),
    )
  withConnectionFlags(command, "Reaching Temporal:", "the server")
  command.action(async (flags: WorkerFlags) => (await import("../commands/worker.ts")).worker(flags))
}
