import type { VNode } from "preact"
import { useState } from "preact/hooks"
import { counted, figure, printable } from "../../../domain/text.ts"
import { type Address, go, linkTo } from "./data/address.ts"
import { type Rows, serverNow } from "./data/api.ts"
import { isAlive } from "./data/scope.ts"
import { Badge, lookOf, needsAttention, rankOf } from "./parts/condition.tsx"
import { Choice, Pager, SearchBox } from "./parts/controls.tsx"
import { Note } from "./parts/marks.tsx"
import { ageOf } from "./parts/text.tsx"

type Row = Rows<"pipelines">[number]
type Order = (a: Row, b: Row) => number

const pageSize = 20

const byName: Order = (a, b) => a.pipeline.localeCompare(b.pipeline, "en", { numeric: true })
const byStart: Order = (a, b) => b.startedAt.localeCompare(a.startedAt) || byName(a, b)
export const byAttention: Order = (a, b) => rankOf(a) - rankOf(b) || byStart(a, b)

const orders: ReadonlyArray<readonly [string, string, Order]> = [
  ["", "By need", byAttention],
  ["start", "By start", byStart],
  ["name", "By name", byName],
]

const filters: ReadonlyArray<readonly [string, string, (row: Row) => boolean]> = [
  ["", "All", () => true],
  ["attention", "In trouble", needsAttention],
  ["running", "Running", isAlive],
  ["finished", "Finished", ({ status }) => status === "finished"],
]

const holds = (row: Row, text: string): boolean =>
  [row.pipeline, row.condition, lookOf(row).words, ...Object.entries(row.labels).map((label) => label.join("="))].some(
    (one) => one.toLowerCase().includes(text.toLowerCase()),
  )

interface Props {
  readonly pipelines: Rows<"pipelines">
  readonly address: Address
  /** Called when a choice has folded the list away, as it does on a phone. */
  readonly onChoose: () => void
}

export const PipelineList = ({ pipelines, address, onChoose }: Props): VNode => {
  const [isUnfolded, setUnfolded] = useState(false)
  const [wantedPage, setPage] = useState(1)
  const { find = "", show, sort } = address
  const isShown = filters.find(([name]) => name === show)?.[2] ?? Boolean
  const rows = pipelines
    .filter((row) => isShown(row) && holds(row, find))
    .sort(orders.find(([name]) => name === sort)?.[2] ?? byAttention)
  const page = Math.max(1, Math.min(wantedPage, Math.ceil(rows.length / pageSize)))
  const offset = (page - 1) * pageSize
  const shown = rows.slice(offset, offset + pageSize)
  const troubled = pipelines.filter(needsAttention).length
  const narrow = (changes: Address): void => {
    setPage(1)
    go(changes, "replace")
  }
  const fold = (): void => {
    if (isUnfolded) onChoose()
    setUnfolded(false)
  }
  const summary = (
    <>
      <b>{counted(pipelines.length, "pipeline")}</b>
      {troubled > 0 && <span class="badge alarm">{figure(troubled)} in trouble</span>}
    </>
  )
  return (
    <nav aria-label="Pipelines" class={isUnfolded ? "side unfolded" : "side"}>
      <p class="summary">{summary}</p>
      <button type="button" class="summary" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
        {summary}
      </button>
      <div class="folding">
        <SearchBox label="Find by name or label" value={find} onSearch={(text) => narrow({ find: text })} />
        <div class="choices">
          <Choice
            label="Show pipelines"
            value={show}
            options={filters.map(([name, text]) => [name, text])}
            onChoose={(name) => narrow({ show: name })}
          />
          <Choice
            label="Sort pipelines"
            value={sort}
            options={orders.map(([name, text]) => [name, text])}
            onChoose={(name) => narrow({ sort: name })}
          />
        </div>
        <Pager
          of="pipelines"
          page={page}
          offset={offset}
          shown={shown.length}
          hasMore={offset + pageSize < rows.length}
          total={rows.length}
          onTurn={setPage}
        />
        <ul id="pipelines">
          {shown.map((row) => (
            <li key={row.pipeline}>
              <a
                href={linkTo({ pipeline: row.pipeline })}
                aria-current={row.pipeline === address.pipeline}
                onClick={fold}
              >
                <b>{printable(row.pipeline)}</b>
                <Badge run={row} />
                {row.condition !== "healthy" && (
                  <span class="faint">{ageOf(serverNow() - Date.parse(row.updatedAt))} ago</span>
                )}
              </a>
            </li>
          ))}
        </ul>
        {rows.length === 0 && pipelines.length > 0 && <Note>No pipelines match.</Note>}
      </div>
    </nav>
  )
}
