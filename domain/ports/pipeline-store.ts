import type { PinAddress } from "../api.ts"
import type { Inheritance } from "../messages/events.ts"
import type { History, Pinned, PipelineEvent } from "../pipeline/pins.ts"
import type { Holding } from "../pipeline/retention.ts"
import type { RunAddress, Stored } from "./event-store.ts"

/** What belongs to a pipeline, and outlives its runs. Use it only with the pipeline locked. */
export interface PipelineStore {
  /** Its pins and seeds, oldest first. */
  readonly history: Stored<History>
  note(event: PipelineEvent, atMs: number): Stored<void>
  readonly newestReleased: Stored<Pick<Pinned, "run" | "checkpoint"> | undefined>
  /** Whether it has committed part of a load in slices. Only that load's plan then knows what is missing. */
  readonly isMidway: Stored<boolean>
  /** Keeps a copy of the released manifest with a pin. */
  pinManifest(pin: string): Stored<void>
  unpinManifest(pin: string): Stored<void>
  seedManifest(from: PinAddress): Stored<void>
  readonly spooled: Stored<Inheritance["spooled"]>
  /** Hands a task's parked items to an account of the newest run. */
  adoptSpool(account: { readonly stream: string; readonly task: string; readonly since: number }): Stored<void>
  /** Oldest first. */
  readonly holdings: Stored<ReadonlyArray<Holding>>
  /** The logs that it has left behind by starting again after their rows were deleted. */
  readonly disowned: Stored<ReadonlyArray<RunAddress>>
  /** Removes runs whole. The log must say first that they are pruned. */
  remove(runIds: ReadonlyArray<string>): Stored<void>
  /** Its staging tables, apart from one that stands for an unfinished overwrite. */
  readonly stagingTables: Stored<ReadonlyArray<string>>
  dropTables(names: ReadonlyArray<string>): Stored<void>
}
