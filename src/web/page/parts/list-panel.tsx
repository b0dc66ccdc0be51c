import type { ComponentChildren, VNode } from "preact"
import { useContext } from "preact/hooks"
import { go, numberIn } from "../data/address.ts"
import type { Answer } from "../data/answers.ts"
import type { Slice } from "../data/paging.ts"
import { Scope } from "../data/scope.ts"
import { Pager, SearchBox } from "./controls.tsx"
import { Note } from "./marks.tsx"
import { Panel } from "./panel.tsx"

interface Props<Row> {
  /** The rows' name, in the plural. */
  readonly of: string
  readonly title: string
  readonly answer: Answer<Slice<Row>>
  /** What to say if there are none at all. */
  readonly empty: string
  readonly total?: number | undefined
  readonly controls?: ComponentChildren
  readonly children: (rows: ReadonlyArray<Row>) => ComponentChildren
}

/** A list with search and paging. */
export const ListPanel = <Row,>({ of, title, answer, empty, total, controls, children }: Props<Row>): VNode => {
  const { search, page } = useContext(Scope).place
  const [slice, number] = [answer.value, numberIn(page) ?? 1]
  const all = (
    <>
      <SearchBox
        label={`Search ${of}`}
        value={search}
        onSearch={(text) => go({ search: text, page: undefined }, "replace")}
      />
      {controls}
      {slice && (
        <Pager
          of={of}
          page={number}
          offset={slice.offset}
          shown={slice.rows.length}
          hasMore={slice.hasMore}
          total={search ? undefined : total}
          onTurn={(next) => go({ page: next > 1 ? next : undefined })}
        />
      )}
    </>
  )
  // Whoever has read to the end of a page goes on at the top of the next.
  const readOn = ({ currentTarget }: { currentTarget: Element }): void => {
    currentTarget.closest("section")?.querySelector<HTMLElement>(".pager button:last-child")?.focus()
    go({ page: number + 1 })
  }
  return (
    <Panel id={of} title={title} answer={answer} controls={all}>
      {({ rows, offset, hasMore }) => (
        <>
          {rows.length > 0 ? (
            children(rows)
          ) : (
            <Note>{offset > 0 ? "There are no more." : search ? `No ${of} match.` : empty}</Note>
          )}
          {hasMore && (
            <button type="button" class="onward" onClick={readOn}>
              More {of}
            </button>
          )}
        </>
      )}
    </Panel>
  )
}
