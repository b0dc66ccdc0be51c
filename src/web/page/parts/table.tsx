import type { ComponentChildren, VNode } from "preact"

/** A `number` is set to the right. A `wide` column takes the room that is left, and a line of its own on a phone. */
export type Column<Row> = readonly [heading: string, cell: (row: Row) => ComponentChildren, kind?: "number" | "wide"]

interface Props<Row> {
  readonly rows: ReadonlyArray<Row>
  readonly keyOf: (row: Row) => string | number
  readonly columns: ReadonlyArray<Column<Row>>
}

/** On a phone each row becomes a card, whose cells carry their headings. */
export const Table = <Row,>({ rows, keyOf, columns }: Props<Row>): VNode => (
  <table>
    <thead>
      <tr>
        {columns.map(([heading, , kind]) => (
          <th scope="col" class={kind}>
            {heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map((row) => (
        <tr key={keyOf(row)}>
          {columns.map(([heading, cell, kind]) => (
            <td class={kind} data-heading={heading}>
              {cell(row)}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
)
