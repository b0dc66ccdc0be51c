const instant = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d(?::\d\d)?)?$/

/** An event's number, or a time. One without an offset is in UTC, as all the times that loadledger prints are. */
export const parseMoment = (text: string): number | Date | undefined => {
  if (/^\d{1,15}$/.test(text)) return Number(text)
  const [, day = "", time, zone = "Z"] = instant.exec(text) ?? []
  const at = new Date(`${day}T${time}${zone.length === 3 ? `${zone}:00` : zone}`)
  // Date takes 30 February for a day in March.
  return !Number.isNaN(at.getTime()) && new Date(`${day}T00:00Z`).toISOString().startsWith(day) ? at : undefined
}
