import type { Command } from "commander"
import { type CommonFlags } from "./common-flags.ts"
import { wholeNumber } from "./flag-values.ts"

export interface ServeFlags extends CommonFlags {
  readonly host?: string
  readonly port?: number
  readonly token?: string
  /** Only `serve` has it. */
  readonly write?: boolean
}

export const withServeFlags = (command: Command): Command =>
  command
    .option("--host <address>", "the address to listen on; any but loopback needs a token (default: 127.0.0.1)")
    .option("--port <n>", "the port to listen on, or 0 for any that is free (default: 7420)", wholeNumber)
    .option("--token <secret>", "what requests must bring; LOADLEDGER_TOKEN keeps it out of the process list")
