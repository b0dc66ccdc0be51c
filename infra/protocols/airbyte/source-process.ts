import { type Child, startChild } from "../child-process.ts"
import { ConfigChanges } from "./control.ts"
import { HeldLog } from "./held-log.ts"
import { SourceConfig } from "./source-config.ts"

type Say = (line: string) => void

export interface SourceListeners {
  readonly log: Say
  readonly warn: Say
  /** Hears, once the source has ended, that its config file lacks a change. */
  readonly onUnsaved?: Say | undefined
}

/** Starts an Airbyte source. Its changes to its config are saved as they arrive, and its secrets are masked in its log. */
export const startSource = (command: ReadonlyArray<string>, { log, warn, onUnsaved }: SourceListeners): Child => {
  const config = new SourceConfig(command)
  const { hide } = config.secrets
  const held = new HeldLog(hide, () => child.isCaughtUp())
  const changes = new ConfigChanges((json) => {
    const before = config.unsaved
    config.update(json)
    if (config.unsaved !== undefined && config.unsaved !== before) warn(config.unsaved)
  })
  const child: Child = startChild(
    command,
    (line) => held.add(line, log),
    (block) => {
      held.advance(block?.length ?? 0)
      changes.see(block)
    },
  )
  return {
    ...child,
    output: { ...child.output, discretion: { hide, warn: (line) => held.add(line, warn) } },
    stop: async () => {
      await child.stop()
      held.close()
      if (config.unsaved !== undefined) onUnsaved?.(config.unsaved)
    },
  }
}
