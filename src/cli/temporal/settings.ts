import { readFileSync } from "node:fs"
import * as Effect from "effect/Effect"
import { attempt, type Failure } from "../../../domain/attempt.ts"
import { messageOf } from "../../../domain/errors.ts"
import { LoadError, usageError } from "../../../domain/load-error.ts"
import { printable } from "../../../domain/text.ts"
import { locate } from "../../../infra/database/locate.ts"
import { codeOf, unreadable } from "../../../infra/storage/input/input.ts"
import { embeddedOnTemporal } from "../../slices/joined.ts"
import type { CommonFlags } from "../flags/common-flags.ts"
import { isTemporalAddress, type TemporalFlags } from "../flags/temporal-flags.ts"

interface Tls {
  readonly serverNameOverride?: string
  readonly serverRootCACertificate?: Buffer
  readonly clientCertPair?: { readonly crt: Buffer; readonly key: Buffer }
}

/** What the client's connection and the worker's both take, and where the work goes. */
export interface TemporalSettings {
  readonly connection: { readonly address: string; readonly tls: Tls | false; readonly apiKey?: string }
  readonly namespace: string
  readonly taskQueue: string
}

const variable = (name: string): string | undefined => process.env[`TEMPORAL_${name}`] || undefined

/** From the flag's file, the variable's file, or the variable that has the text itself. */
const pemOf = (path: string | undefined, name: string): Buffer | undefined => {
  const [file, text] = [path ?? variable(`TLS_${name}_PATH`), variable(`TLS_${name}_DATA`)]
  try {
    return file === undefined ? (text === undefined ? undefined : Buffer.from(text)) : readFileSync(file)
  } catch (error) {
    throw unreadable(file ?? "", error)
  }
}

const tlsOf = (flags: TemporalFlags, hasKey: boolean): Tls | false => {
  const [crt, key] = [pemOf(flags.tlsCertPath, "CLIENT_CERT"), pemOf(flags.tlsKeyPath, "CLIENT_KEY")]
  const [ca, name] = [pemOf(flags.tlsCaPath, "SERVER_CA_CERT"), flags.tlsServerName ?? variable("TLS_SERVER_NAME")]
  if (!crt !== !key) throw usageError("--tls-cert-path and --tls-key-path go together.")
  const word = variable("TLS")
  const isOn = flags.tls ?? (word === undefined ? hasKey || Boolean(crt ?? ca ?? name) : !/^(false|0)$/i.test(word))
  return (
    isOn && {
      ...(name && { serverNameOverride: name }),
      ...(ca && { serverRootCACertificate: ca }),
      ...(crt && key && { clientCertPair: { crt, key } }),
    }
  )
}

const settingsIn = (flags: TemporalFlags): TemporalSettings => {
  const address = typeof flags.temporal === "string" ? flags.temporal : (variable("ADDRESS") ?? "localhost:7233")
  if (!isTemporalAddress(address)) throw usageError("TEMPORAL_ADDRESS takes a host and a port, such as localhost:7233.")
  const apiKey = flags.apiKey ?? variable("API_KEY")
  return {
    connection: { address, tls: tlsOf(flags, apiKey !== undefined), ...(apiKey !== undefined && { apiKey }) },
    namespace: flags.namespace ?? variable("NAMESPACE") ?? "default",
    taskQueue: flags.taskQueue ?? variable("TASK_QUEUE") ?? "loadledger",
  }
}

/** Reads the flags and Temporal's own variables. The embedded database is refused before it would be created. */
export const settingsOf = Effect.fnUntraced(function* (
  flags: TemporalFlags & CommonFlags,
): Effect.fn.Return<TemporalSettings, Failure> {
  if ("directory" in (yield* locate(flags.db))) return yield* Effect.fail(embeddedOnTemporal())
  return yield* attempt(() => settingsIn(flags))
})

const toInstall = "npm install @temporalio/activity @temporalio/client @temporalio/worker @temporalio/workflow"

/** Loads code that needs Temporal's packages, which are optional. */
export const withTemporal = <A>(load: () => Promise<A>): Effect.Effect<A, LoadError> =>
  attempt(() =>
    load().catch((error: unknown) => {
      if (codeOf(error) !== "ERR_MODULE_NOT_FOUND" || !messageOf(error).includes("@temporalio/")) throw error
      throw usageError(`Temporal's packages are not installed. Add them beside loadledger: ${toInstall}`)
    }),
  )

export const outOfReach = ({ connection }: TemporalSettings, cause: unknown): LoadError =>
  new LoadError(
    "unavailable",
    `Cannot reach Temporal at ${printable(connection.address)}. See that it is running, and check --temporal and the TLS flags.`,
    { cause },
  )
