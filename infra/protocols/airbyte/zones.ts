import { abbreviations } from "./zone-abbreviations.ts"

/** What follows a time of day. Offsets are in seconds east of Greenwich, and `undefined` where the zone leaves them open. */
export interface Zone {
  /** `clockMs` is the date and time on the zone's clocks, counted as if they showed UTC. */
  offsetAt(clockMs: number): number | undefined
  /** For a time that has no date. */
  undatedOffset(): number | undefined
}

type Season = "standard" | "summer" | undefined

const dayMs = 86_400_000

/** A day of each season, in either hemisphere. The year is fixed, so that a value loads alike whenever it is sent. */
const seasonsMs = [Date.UTC(2025, 0, 15), Date.UTC(2025, 6, 15)]

const fixed = (offset: number): Zone => ({ offsetAt: () => offset, undatedOffset: () => offset })

const offsetPattern = /^(?:GMT|UTC?)?([+-])(\d\d|(?<=[TC].)\d)(?::?([0-5]\d)(?::?([0-5]\d))?)?$/
const utcPattern = /^(?:Z|UTC?|UCT|GMT|Greenwich Mean Time|Coordinated Universal Time)$/

const offsetIn = (text: string): number | undefined => {
  const [, sign, hours, minutes = 0, seconds = 0] = offsetPattern.exec(text) ?? []
  if (sign === undefined) return utcPattern.test(text) ? 0 : undefined
  const offset = 3600 * Number(hours) + 60 * Number(minutes) + Number(seconds)
  return offset > 18 * 3600 ? undefined : sign === "-" ? -offset : offset
}

type Style = Intl.DateTimeFormatOptions["timeZoneName"]

/** Gives a region's name at an instant. Throws a `RangeError` if there is no such region. */
const namer = (timeZone: string, timeZoneName: Style): ((ms: number) => string) => {
  const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName, weekday: "narrow" })
  // The name follows the weekday's one letter, and this is several times faster than asking for the parts.
  return (ms) => format.format(ms).replace(/^.\W+/, "")
}

const regional = (region: string, season?: Season): Zone => {
  const nameAt = namer(region, "longOffset")
  const at = (ms: number): number => offsetIn(nameAt(ms)) ?? Number.NaN
  const known = (offset: number): number | undefined => (Number.isNaN(offset) ? undefined : offset)
  return {
    offsetAt: (clockMs) => {
      const [before, after] = [at(clockMs - dayMs), at(clockMs + dayMs)]
      const holds = (offset: number): boolean => at(clockMs - 1000 * offset) === offset
      // An hour that the clocks skip has the offset before. One that they repeat has it too, unless the name says otherwise.
      return known(before !== after && holds(after) && (season === "standard" || !holds(before)) ? after : before)
    },
    undatedOffset: () => {
      const [standard, summer] = [Math.min(...seasonsMs.map(at)), Math.max(...seasonsMs.map(at))]
      if (season === "summer") return summer > standard ? summer : undefined
      return season === "standard" || standard === summer ? known(standard) : undefined
    },
  }
}

/** A name that several regions share has an offset only where they agree. */
const shared = (zones: ReadonlyArray<Zone>): Zone => {
  const agreed = (offsets: ReadonlyArray<number | undefined>): number | undefined =>
    new Set(offsets).size === 1 ? offsets[0] : undefined
  return {
    offsetAt: (clockMs) => agreed(zones.map((zone) => zone.offsetAt(clockMs))),
    undatedOffset: () => agreed(zones.map((zone) => zone.undatedOffset())),
  }
}

const byAbbreviation = new Map(
  Object.entries(abbreviations).flatMap(([region, names]) =>
    names.split(" ").map((name, at) => [name, { region, season: (["standard", "summer"] as const)[at] }] as const),
  ),
)

/** The regions that go by each long name. Those that an abbreviation stands for outrank the others. */
const findLongNames = (): ReadonlyMap<string, ReadonlySet<string>> => {
  const namesOf = (regions: ReadonlyArray<string>): Map<string, Set<string>> => {
    const found = new Map<string, Set<string>>()
    for (const region of regions) {
      const names = (["long", "longGeneric"] as const).flatMap((style) => seasonsMs.map(namer(region, style)))
      for (const name of names) found.set(name, (found.get(name) ?? new Set<string>()).add(region))
    }
    return found
  }
  return new Map([...namesOf(Intl.supportedValuesOf("timeZone")), ...namesOf(Object.keys(abbreviations))])
}

let longNames: ReturnType<typeof findLongNames> | undefined

const byLongName = (name: string): Zone | undefined => {
  const regions = (longNames ??= findLongNames()).get(name)
  // Irish Standard Time is that of the summer.
  const season = /Daylight|Summer|Irish/.test(name) ? "summer" : name.includes("Standard") ? "standard" : undefined
  return regions && shared([...regions].map((region) => regional(region, season)))
}

const byRegionId = (id: string): Zone | undefined => {
  // Intl has meanings of its own for three letters: its BST is in Bangladesh.
  if (!/^[A-Z][\w/+-]+$/.test(id) || id.length === 3) return undefined
  try {
    return regional(id)
  } catch {
    return undefined
  }
}

/** For an abbreviation that we cannot place. A column that drops the zone does not need to know. */
const unplaced: Zone = { offsetAt: () => undefined, undatedOffset: () => undefined }

const lookUp = (name: string): Zone | undefined => {
  const short = byAbbreviation.get(name)
  if (short) return regional(short.region, short.season)
  if (/^[A-Z]{1,5}T$/.test(name)) return unplaced
  return name.includes(" ") ? byLongName(name) : byRegionId(name)
}

const named = new Map<string, Zone | undefined>()
const mostRemembered = 2000

const byName = (name: string): Zone | undefined => {
  if (named.size >= mostRemembered) named.clear()
  if (!named.has(name)) named.set(name, lookUp(name))
  return named.get(name)
}

/** Reads an offset, an abbreviation, a long name or a region's id. An offset after a name outranks the name. */
export const zoneOf = (text: string): Zone | undefined => {
  const offset = text === "" ? 0 : offsetIn(text)
  if (offset !== undefined) return fixed(offset)
  const [, name, after = ""] = /^(\D+)([+-]\d\d[\d:]*)$/.exec(text) ?? []
  return byName(text) ?? (name !== undefined && zoneOf(name) ? zoneOf(after) : undefined)
}
