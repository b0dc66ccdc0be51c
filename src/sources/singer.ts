import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { quoted } from "../../domain/text.ts"
import { checkedState, itemsOf } from "../../infra/protocols/inbox.ts"
import { readSingerConfig, type SingerConfig } from "../../infra/protocols/singer/config.ts"
import { SingerMessages } from "../../infra/protocols/singer/messages.ts"
import { singerTables } from "../../infra/protocols/singer/policy.ts"
import { versionEntry, versionsIn } from "../../infra/protocols/singer/versions.ts"
import { attempt, checkOptions, option, patiently, type Source, type SourcePlan, usageError } from "../kit.ts"
import { type Channel, type CommandOptions, commandChannel, commandOptions, echoing, namesServer } from "./channel.ts"

/** The options of `singerTap`. */
export interface SingerOptions extends CommandOptions {
  /** The settings of target-postgres, or the path of a file that has them. docs/singer.md lists them. */
  readonly config?: Readonly<Record<string, unknown>> | string | undefined
}

const singerOptions = {
  ...commandOptions,
  config: option(Schema.Union([Schema.String, Schema.Record(Schema.String, Schema.Unknown)]), "settings, or a path"),
}

const blame: SourcePlan["blame"] = ({ stream, position, source, reason }) => [
  `The record of ${quoted(stream)} on line ${position} of ${source} cannot be loaded: ${reason}.`,
  "Correct the record or its schema, and run the tap again",
]

/** A tap's messages, for the tables that target-postgres would make under this config. */
export const singerOver = (channel: Channel, config: SingerConfig): Source => ({
  open: (load) =>
    Effect.succeed({
      policy: singerTables(config),
      overwrites: config.load_method === "overwrite",
      mayBeRetried: !channel.runsSource,
      limits: { rows: config.batch_size_rows },
      blame,
      read: Effect.fnUntraced(function* (start) {
        // A tap that resumed from the middle of an overwrite would replace the table with the rest alone.
        const overwrites = start.replaces("")
        let held: string | undefined
        const pending = versionsIn(yield* start.manifest)
        const messages = overwrites
          ? new SingerMessages((state) => (held = checkedState(state)))
          : new SingerMessages(undefined, pending)
        const input = yield* channel.open(load, start, overwrites ? undefined : (start.point.sharedCursor ?? undefined))
        const heedsVersions = config.activate_version && config.process_activate_version_messages
        return {
          items: itemsOf(input, messages),
          acknowledge: echoing(channel),
          finish: Effect.gen(function* () {
            for (const remark of messages.remarks()) load.warn(remark)
            if (heedsVersions && !config.add_record_metadata && messages.activeVersions.size > 0)
              load.warn("ACTIVATE_VERSION is ignored, since add_record_metadata is false.")
            for (const stream of messages.unsent)
              load.warn(
                `The tap sent nothing of ${quoted(stream)}, so the version that a failed run activated stays pending.`,
              )
            const applied = new Set([...pending.keys(), ...messages.stored].filter((one) => !messages.unsent.has(one)))
            const manifest = [...applied].map((stream) => versionEntry(stream, undefined))
            if (held === undefined && manifest.length === 0) return
            // An overwrite's state is stored now, so that a later run in another mode does not go on from before it.
            yield* patiently(load.run.checkpoint({ cursor: held, manifest, id: "end" }))
            if (held !== undefined) yield* channel.echo([held])
          }),
        }
      }),
    }),
})

/** Runs a Singer tap, with `--state` and its last stored state added to `command`. Each of its streams is one of ours. */
export const singerTap = (command: ReadonlyArray<string>, options: SingerOptions = {}): Source => ({
  open: Effect.fnUntraced(function* (load, name) {
    yield* checkOptions("singerTap", singerOptions, options)
    const config = yield* attempt(() => readSingerConfig([options.config ?? {}]))
    if (config.host || config.sqlalchemy_url) return yield* Effect.fail(usageError(namesServer))
    return yield* singerOver(commandChannel(command, options), config).open(load, name)
  }),
})
