import { withLineage } from "../../../infra/tables/lineage.ts"
import { withDeleteWhen, withNewestBy } from "../../../infra/tables/merge-rules.ts"
import type { Layout } from "../../../infra/tables/policy.ts"
import type { TableOptions } from "./options.ts"

/** A policy's layout, with what the destination's own options add to it. */
export const withOptions = (
  layout: Layout,
  stream: string,
  { newestBy, deleteWhen, lineage }: TableOptions,
): Layout => {
  const ordered = newestBy === undefined ? layout : withNewestBy(layout, newestBy)
  const deleting = deleteWhen === undefined ? ordered : withDeleteWhen(ordered, deleteWhen, stream)
  return lineage ? withLineage(deleting) : deleting
}
