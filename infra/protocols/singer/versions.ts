// A version takes effect at the clean end of input, which may be that of a later run. A tap that resumes from a state
// does not activate it again, so until then it is in the pipeline's manifest, stored with the first state after it.

/** By stream, in digits. */
export type Versions = ReadonlyMap<string, string>

const prefix = "pending version:"

/** Without a version, the entry says that none is pending. */
export const versionEntry = (stream: string, version: string | undefined): readonly [key: string, value: string] => [
  `${prefix}${stream}`,
  version ?? "",
]

export const versionsIn = (manifest: ReadonlyMap<string, string>): Versions =>
  new Map(
    [...manifest].flatMap(([key, version]) =>
      key.startsWith(prefix) && version !== "" ? [[key.slice(prefix.length), version] as const] : [],
    ),
  )
