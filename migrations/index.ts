import type { RawBuilder } from "kysely"
import { ledger } from "./0001-ledger.ts"
import { append } from "./0002-append.ts"
import { views } from "./0003-views.ts"
import { targets } from "./0004-targets.ts"
import { stagedRows } from "./0005-staged-rows.ts"
import { objects } from "./0006-objects.ts"
import { tableIdentity } from "./0007-table-identity.ts"
import { stampedAppend } from "./0008-stamped-append.ts"
import { logFirst } from "./0009-log-first.ts"
import { staging } from "./0010-staging.ts"
import { files } from "./0011-files.ts"
import { refreshes } from "./0012-refreshes.ts"
import { transitions } from "./0013-transitions.ts"
import { projections } from "./0014-projections.ts"
import { pulses } from "./0015-pulses.ts"
import { endless } from "./0016-endless.ts"
import { slots } from "./0017-slots.ts"
import { slices } from "./0018-slices.ts"
import { deletions } from "./0019-deletions.ts"

/** Forward only: step n makes version n. A step that has been released never changes. */
export const migrations: ReadonlyArray<RawBuilder<unknown>> = [
  ledger,
  append,
  views,
  targets,
  stagedRows,
  objects,
  tableIdentity,
  stampedAppend,
  logFirst,
  staging,
  files,
  refreshes,
  transitions,
  projections,
  pulses,
  endless,
  slots,
  slices,
  deletions,
]
