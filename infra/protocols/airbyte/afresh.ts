import { counted, quoted } from "../../../domain/text.ts"
import { usageError } from "../../load-error.ts"
import type { Past } from "../past.ts"
import type { Placed } from "./placement.ts"

/** Whether a stream's stored state must be kept from the source. Throws if neither that nor resuming would be right. */
export const startsAfresh = ({ stream, unfinished }: Placed, past: Past): boolean => {
  const owed = past.owed(stream.id)
  // Another pipeline's hidden rows do not end where this one's cursor is.
  if (stream.replaces) return !(stream.isResumable && owed > 0 && unfinished?.pipeline === past.pipeline)
  if (owed > 0) {
    throw usageError(
      `The state of ${quoted(stream.id)} covers ${counted(owed, "record")} of an overwrite that never finished. Finish that with the catalog as it was, or pass --restart.`,
    )
  }
  return stream.isFullRefresh && !(stream.isResumable && past.isMidway(stream.id))
}
