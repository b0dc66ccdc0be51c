/** What one item from the source stands for. */
export interface Size {
  readonly records: number
  readonly bytes: number
}

const overheadBytes = 16

const bytesOf = (value: unknown, seen?: Set<object>): number => {
  if (typeof value === "string") return overheadBytes + value.length
  if (typeof value !== "object" || value === null || seen?.has(value)) return overheadBytes
  if (ArrayBuffer.isView(value)) return overheadBytes + value.byteLength
  const visited = (seen ?? new Set<object>()).add(value)
  let bytes = overheadBytes
  for (const member of Object.values(value)) bytes += bytesOf(member, visited)
  return bytes
}

/** One record, and roughly the memory that plain data takes. */
export const estimate = (item: unknown): Size => ({ records: 1, bytes: bytesOf(item) })
