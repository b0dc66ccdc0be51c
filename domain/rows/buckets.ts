const [basis, prime] = [0x811c9dc5, 0x01000193]

const folded = (hash: number): number => (hash ^ (hash >>> 8) ^ (hash >>> 16) ^ (hash >>> 24)) & 0xff

/** One of 256 fixed slices of a key's hash: FNV-1a over UTF-16 code units, folded to a byte. */
export const bucketOf = (key: string): number => {
  let hash = basis
  for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ key.charCodeAt(index), prime)
  return folded(hash)
}

/** The same over bytes, which for ASCII gives the same bucket. */
export const bucketOfBytes = (data: Uint8Array, start: number, end: number): number => {
  let hash = basis
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ (data[at] ?? 0), prime)
  return folded(hash)
}
