/** `{ ...row, ...changes }` for the paths that every report takes. On Node 20 that spread is several times slower. */
export const amend = <Row extends object>(row: Row, changes: Partial<NoInfer<Row>>): Row =>
  Object.assign({}, row, changes)
