import assert from "node:assert/strict"

/** Fails with the keys that are missing, repeated or not expected at all. */
export const assertEachOnce = (found: ReadonlyArray<string>, expected: ReadonlyArray<string>): void => {
  const faults = Object.entries({
    "Never delivered": expected.filter((key) => !found.includes(key)),
    "Delivered more than once": found.filter((key, at) => found.indexOf(key) < at),
    "Not expected": found.filter((key) => !expected.includes(key)),
  }).flatMap(([fault, keys]) => (keys.length > 0 ? `${fault}: ${[...new Set(keys)].join(", ")}.` : []))
  assert.deepEqual(found.toSorted(), expected.toSorted(), faults.join(" ") || undefined)
}
