import * as Effect from "effect/Effect"
import { readSingerConfig, settingsSchema } from "../../../infra/protocols/singer/config.ts"
import { attempt } from "../../load/attempt.ts"
import { singerConnector } from "../../sync/singer.ts"
import { execute } from "../execute.ts"
import { runPipe } from "../pipe.ts"
import type { SingerFlags } from "../singer-flags.ts"
import { print, printJson } from "../terminal.ts"

const about = ({ format, json }: SingerFlags, version: string): Effect.Effect<void> => {
  const facts = {
    name: "loadledger",
    description: "A Singer target for Postgres that prints a state only once its records are in their tables.",
    version,
    capabilities: [
      "about",
      "activate-version",
      "batch",
      "hard-delete",
      "soft-delete",
      "target-schema",
      "validate-records",
    ],
    settings: settingsSchema(),
  }
  if (json || format === "json") return printJson(facts)
  const settings = Object.entries(facts.settings.properties).map(
    ([name, { default: value }]) => `- ${name}${value === undefined ? "" : ` (default: ${JSON.stringify(value)})`}`,
  )
  const title = `${format === "markdown" ? "# " : ""}${facts.name} ${version}`
  const capabilities = `Capabilities: ${facts.capabilities.join(", ")}.`
  return print([title, facts.description, capabilities, "Settings:", settings.join("\n")].join("\n\n"))
}

export const singer = (flags: SingerFlags, version: string): Promise<void> =>
  execute(
    flags,
    Effect.gen(function* () {
      if (flags.about) return yield* about(flags, version)
      const config = yield* attempt(() => readSingerConfig(flags.config ?? []))
      yield* runPipe("singer", yield* singerConnector(config), flags)
    }),
    "Interrupted. Run the tap again from the last state that was printed.",
  )
