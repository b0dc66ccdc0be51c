const textFile = /\.(csv|tsv|psv|jsonl|ndjson|json)(\.gz)?$/i
const otherFile = /\.(parquet|xlsx|xlsm|zip|(csv|tsv|psv|jsonl|ndjson|json)\.zstd?)$/i

/** Excel's lock beside an open workbook, and what Spark has not committed. */
const leftover = /(^|\/)(~\$|_temporary\/)/

/** Whether a file is CSV or JSON, plain or gzipped. A folder's are always loaded. */
export const isText = (name: string): boolean => textFile.test(name)

/** Whether a file is of any kind that can be loaded. */
export const isData = (name: string): boolean => isText(name) || (otherFile.test(name) && !leftover.test(name))

/** Whether a name is that of a workbook or of its sheet. */
export const isWorkbook = (name: string): boolean => /\.xls[xm]($|\/)/i.test(name)

/** Whether a name is that of Parquet or of a workbook, whose rows have no place among its bytes. */
export const isTyped = (name: string): boolean => /\.parquet$/i.test(name) || isWorkbook(name)

export const isHidden = (name: string): boolean => /(^|\/)(\.[^/.]|__MACOSX\/)/.test(name)

/** The same in every locale, with part-2 before part-10. */
export const inOrder = <A>(items: ReadonlyArray<A>, nameOf: (item: A) => string): ReadonlyArray<A> =>
  items
    .map((item) => {
      const name = nameOf(item)
      return { item, key: `${name.replace(/\d+/g, (digits) => digits.padStart(20, "0"))}\0${name}` }
    })
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ item }) => item)
