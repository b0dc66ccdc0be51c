/** What one item from the source stands for. */
export interface Size {
  readonly records: number
  readonly bytes: number
}

const overheadBytes = 16

const membersOf = (value: object): Iterable<unknown> => {
  if (value instanceof Map) return [...value.keys(), ...value.values()]
  return Array.isArray(value) || value instanceof Set ? value : Object.values(value)
}

/** One record, and roughly the memory that plain data takes. */
export const estimate = (item: unknown): Size => {
  // A set that grows while it is walked visits each object once, however deep or circular the data.
  const objects = new Set<object>().add([item])
  let bytes = 0
  for (const object of objects) {
    for (const member of membersOf(object)) {
      bytes += overheadBytes
      if (typeof member === "string") bytes += member.length
      else if (ArrayBuffer.isView(member) || member instanceof ArrayBuffer) bytes += member.byteLength
      else if (typeof member === "object" && member !== null) objects.add(member)
    }
  }
  return { records: 1, bytes }
}
