import type { VNode } from "preact"
import { useContext } from "preact/hooks"
import type { RejectView } from "../../../../domain/read/views.ts"
import { counted, figure, printable } from "../../../../domain/text.ts"
import { go } from "../data/address.ts"
import { list } from "../data/api.ts"
import { useSlice } from "../data/paging.ts"
import { type Run, Scope } from "../data/scope.ts"
import { Choice } from "../parts/controls.tsx"
import { ListPanel } from "../parts/list-panel.tsx"
import { LongText } from "../parts/text.tsx"

const Reject = ({ run, stream, task, source, position, reason, raw, header }: RejectView): VNode => {
  const place = [source, position === null ? null : figure(position)].filter((part) => part !== null).join(" at ")
  return (
    <li>
      <p class="why">
        <LongText text={reason} />
      </p>
      <p class="faint">{printable(`${place && `${place} · `}run ${run} · stream ${stream} · task ${task}`)}</p>
      {raw !== null && (
        <div class="record">
          {header !== null && (
            <div class="faint">
              <LongText text={header} most={120} />
            </div>
          )}
          <div class="raw">
            <LongText text={raw} />
          </div>
        </div>
      )}
    </li>
  )
}

interface Props {
  readonly newest: Run
  /** The one that the list can be narrowed to. */
  readonly run: Run
  readonly total: number | undefined
}

/** The rejects of all runs. A run that closes loses those of its unreleased checkpoints. */
export const Rejects = ({ newest, run, total }: Props): VNode => {
  const { pipeline, stream, place } = useContext(Scope)
  const only = place.only ? run.run : undefined
  const version = [newest.startedAt, newest.status, newest.rejected]
  const answer = useSlice({ pipeline, stream, run: only }, 50, version, (query) => list("rejects", query))
  const count = only === undefined ? total : run.status === "running" ? run.rejected : run.rejectedForGood
  const scope = (
    <Choice
      label="Rejects of"
      value={place.only && "run"}
      options={[
        ["", "All runs"],
        ["run", `Run ${run.run}`],
      ]}
      onChoose={(value) => go({ only: value, page: undefined })}
    />
  )
  const empty = count ? `${counted(count, "record")}, of which none was kept.` : "None."
  return (
    <ListPanel of="rejects" title="Rejects" answer={answer} total={count} controls={scope} empty={empty}>
      {(rows) => (
        <ol class="rejects">
          {rows.map((row) => (
            <Reject key={row.id} {...row} />
          ))}
        </ol>
      )}
    </ListPanel>
  )
}
