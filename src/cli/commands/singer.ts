import * as Effect from "effect/Effect"
import { attempt } from "../../../domain/attempt.ts"
import { readSingerConfig, settingsSchema } from "../../../infra/protocols/singer/config.ts"
import { singerLocation } from "../../../infra/protocols/singer/server-settings.ts"
import { singerOver } from "../../sources/singer.ts"
import { execute } from "../execute.ts"
import type { SingerFlags } from "../flags/singer-flags.ts"
import { runPipe } from "../pipe.ts"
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
    // Whatever is on stdout is taken for a message of the protocol.
    { ...flags, json: false },
    Effect.gen(function* () {
      if (flags.about) return yield* about(flags, version)
      const config = yield* attempt(() => readSingerConfig(flags.config ?? []))
      yield* runPipe("singer", yield* singerLocation(config), (channel) => singerOver(channel, config), flags)
    }),
    "Interrupted. Run the tap again from the last state that was printed.",
  )
