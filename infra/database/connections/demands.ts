import { TLSSocket } from "node:tls"
import type pg from "pg"
import { quoted } from "../../../domain/text.ts"
import { UnmetDemand } from "../errors.ts"
import { badSetting, choiceOf } from "./settings.ts"
import type { Settings } from "./url.ts"

const methods = ["none", "password", "md5", "scram-sha-256", "gss", "sspi", "oauth"]
const sessionKinds = ["any", "read-write", "read-only", "primary", "standby", "prefer-standby"] as const

/** What libpq's settings ask of a server, and pg does not check. */
export interface Demands {
  /** The ways in which the server may have the client prove who it is. */
  readonly methods: ReadonlyArray<string>
  readonly channelBinding: boolean
  readonly session: Exclude<(typeof sessionKinds)[number], "prefer-standby">
  /** A database that the URL may mean as well. If the server has it, there is no telling which is meant. */
  readonly rival?: string | undefined
}

const methodsIn = (settings: Settings): ReadonlyArray<string> => {
  const listed = settings.require_auth?.split(",") ?? methods
  if (listed.every((entry) => methods.includes(entry))) return listed
  if (listed.every((entry) => entry.startsWith("!") && methods.includes(entry.slice(1))))
    return methods.filter((method) => !listed.includes(`!${method}`))
  throw badSetting(settings, "require_auth", `must list some of ${methods.join(", ")}, all with ! or all without`)
}

/** The demands for each round through the hosts. Only `prefer-standby` has a second round. */
export const demandsIn = (settings: Settings, rival?: string): ReadonlyArray<Demands> => {
  const kind = choiceOf(settings, "target_session_attrs", sessionKinds) ?? "any"
  const channelBinding = choiceOf(settings, "channel_binding", ["disable", "prefer", "require"]) === "require"
  const sessions = kind === "prefer-standby" ? (["standby", "any"] as const) : [kind]
  return sessions.map((session) => ({ methods: methodsIn(settings), channelBinding, session, rival }))
}

/** Calls `refuse` before a password is sent in a way that is not allowed. Call it before the client connects. */
export const guardAuthentication = (
  { connection }: pg.Client,
  demands: Demands,
  refuse: (error: UnmetDemand) => void,
): void => {
  const check = (method: string, isBound = false): void => {
    if (!demands.methods.includes(method))
      refuse(new UnmetDemand(`its way to authenticate is ${method}, which require_auth does not allow`))
    else if (demands.channelBinding && !isBound)
      refuse(new UnmetDemand("channel_binding is require, and the server does not offer it"))
  }
  let isProved = false
  const prove = (method: string): void => {
    check(method)
    isProved = true
  }
  connection
    .on("authenticationCleartextPassword", () => prove("password"))
    .on("authenticationMD5Password", () => prove("md5"))
    .on("authenticationSASL", ({ mechanisms }: { readonly mechanisms: ReadonlyArray<string> }) =>
      check("scram-sha-256", connection.stream instanceof TLSSocket && mechanisms.includes("SCRAM-SHA-256-PLUS")),
    )
    // A server that breaks SCRAM off and lets the client in has proved nothing about itself.
    .on("authenticationSASLFinal", () => {
      isProved = true
    })
    .on("authenticationOk", () => isProved || check("none"))
}

const sessionTests = {
  "read-write": "current_setting('transaction_read_only') = 'off'",
  "read-only": "current_setting('transaction_read_only') = 'on'",
  primary: "not pg_is_in_recovery()",
  standby: "pg_is_in_recovery()",
}

/** Rejects unless a connected client's server is of the kind that `target_session_attrs` asks for, and has no rival. */
export const checkSession = async (client: pg.Client, { session, rival }: Demands): Promise<void> => {
  if (rival && (await client.query("select from pg_catalog.pg_database where datname = $1", [rival])).rowCount) {
    throw new UnmetDemand(
      `psql and earlier versions of loadledger read the database's name differently, and ${quoted(rival)} exists. Write the one that you mean without # or escapes, except %25 for a %`,
    )
  }
  if (session === "any") return
  const { rowCount } = await client.query(`select where ${sessionTests[session]}`)
  if (rowCount === 0) throw new UnmetDemand(`target_session_attrs is ${session}, and the server is not`)
}
