import { usageError } from "../../../domain/load-error.ts"
import { figure, printable } from "../../../domain/text.ts"

/** Small files may expand at any rate, since they can do no harm. */
const freeBytes = 64 * 2 ** 20
const defaultFactor = 200

/** Throws if so many packed bytes may not grow to so many unpacked ones. */
export const checkExpansion = (
  name: string,
  packedBytes: number,
  unpackedBytes: number,
  factor: number = defaultFactor,
): void => {
  if (unpackedBytes <= freeBytes || unpackedBytes <= factor * packedBytes) return
  throw usageError(
    `${printable(name)} expands to more than ${factor} times its size, which is the limit: ${figure(packedBytes)} bytes become ${figure(unpackedBytes)}. If you trust the file, pass --max-expansion ${Math.ceil((2 * unpackedBytes) / packedBytes)} or more.`,
  )
}
