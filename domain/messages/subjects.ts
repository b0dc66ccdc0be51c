import type { Command } from "./commands.ts"
import type { LedgerEvent } from "./events.ts"

/** A subject is what a repeat is recognised by (rule 5): a task's batch, the id of a read or a mark, and so on. */
export const batchSubject = (of: { readonly task: string; readonly batch: string }): string =>
  `batch/${of.task.length}/${of.task}/${of.batch}`

export const readSubject = (id: string | undefined): string | undefined => id && `read/${id}`

export const markSubject = (id: string | undefined): string | undefined => id && `mark/${id}`

export const subjectOf = (message: Command | LedgerEvent): string | undefined => {
  switch (message.type) {
    case "Record":
    case "BatchRecorded":
      return batchSubject(message)
    case "Check":
      return message.about && batchSubject(message.about)
    case "Read":
    case "RecordsRead":
      return readSubject(message.id)
    case "Mark":
      return message.number === undefined ? markSubject(message.id) : `part/${message.number}/${message.host}`
    case "CheckpointMarked":
      return markSubject(message.id)
    case "PartMarked":
      return `part/${message.checkpoint}/${message.host}`
    case "Park":
    case "RecordsParked":
      return `park/${message.checkpoint}/${message.task.length}/${message.task}/${message.stream}`
    case "Join":
    case "HostJoined":
      return `join/${message.host}`
    default:
      return undefined
  }
}
