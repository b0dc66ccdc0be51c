import { LedgerError } from "../errors.ts"

/** An event as it is stored, in a run's log or in a pipeline's. */
export interface StoredEvent {
  readonly type: string
  readonly version: number
  readonly data: Readonly<Record<string, unknown>>
}

/** Rewrites an event of one version as the next version has it. Most types pass through unchanged. */
export type Upcaster = (event: Omit<StoredEvent, "version">) => Omit<StoredEvent, "version">

/**
 * The first turns version 1 into version 2, and so on. Stored events never change, so renaming, splitting or
 * reinterpreting a field means adding a function here. A new optional field or a new type needs none.
 */
const upcasters: ReadonlyArray<Upcaster> = []

/** The version in which events are written. */
export const eventVersion: number = upcasters.length + 1

/** Brings a stored event to the newest version. Every event that is read passes through here. It throws for a later one. */
export const upcast = ({ version, ...stored }: StoredEvent, steps = upcasters): StoredEvent => {
  const newest = steps.length + 1
  if (version > newest) {
    const message = `The log holds an event of version ${version}, and this loadledger knows only ${newest}. Upgrade loadledger.`
    throw new LedgerError("DATABASE_TOO_NEW", message)
  }
  return { ...steps.slice(version - 1).reduce((event, step) => step(event), stored), version: newest }
}
