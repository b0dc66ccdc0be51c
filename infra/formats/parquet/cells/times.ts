import type { TimeUnit } from "hyparquet"
import { COLON } from "../../../../domain/rows/ascii.ts"
import { Form } from "../../../../domain/rows/cells.ts"
import { Kind } from "../../../../domain/rows/kinds.ts"
import type { Values } from "../pages/values.ts"
import { type CellOutput, Flaw, type ValueType } from "./cell-output.ts"
import { type Integer, signed } from "./numbers.ts"

const perSecond: Readonly<Record<TimeUnit, number>> = { MILLIS: 1e3, MICROS: 1e6, NANOS: 1e9 }
const daySeconds = 86_400
const dayNanos = daySeconds * 1e9
/** The calendar repeats after 400 years. */
const cycleDays = 146_097

interface Day {
  readonly days: number
  readonly date: string
  /** It comes after the time. */
  readonly era: string
}

/** As Postgres spells it, which has no year 0. */
const spelled = (days: number): Day => {
  const cycles = Math.floor(days / cycleDays)
  const iso = new Date((days - cycles * cycleDays) * daySeconds * 1000).toISOString()
  const year = Number(iso.slice(0, 4)) + 400 * cycles
  return {
    days,
    date: String(year < 1 ? 1 - year : year).padStart(4, "0") + iso.slice(4, 10),
    era: year < 1 ? " BC" : "",
  }
}

/** Most files have few days, and spelling one costs more than all the rest of a row. This holds 89 years of them. */
const recentDays = Array.from<Day | undefined>({ length: 2 ** 15 })

/** Returns the era. */
const writeDate = (out: CellOutput, days: number): string => {
  const place = days & (recentDays.length - 1)
  const recent = recentDays[place]
  const { date, era } = recent?.days === days ? recent : (recentDays[place] = spelled(days))
  out.ascii(date)
  return era
}

const writeClock = (out: CellOutput, nanos: number): void => {
  const seconds = (nanos / 1e9) | 0
  out.digits(seconds / 3600, 2)
  out.byte(COLON)
  out.digits(((seconds / 60) | 0) % 60, 2)
  out.byte(COLON)
  out.digits(seconds % 60, 2)
  out.fraction(nanos - 1e9 * seconds, 9)
}

/** `ticks` count from 1970, with so many to a second. */
const writeMoment = (out: CellOutput, ticks: Integer, rate: number, zone: string): number => {
  const day = daySeconds * rate
  const days = typeof ticks === "number" ? Math.floor(ticks / day) : Number(ticks / BigInt(day))
  const rest = typeof ticks === "number" ? ticks - days * day : Number(ticks % BigInt(day))
  const era = writeDate(out, rest < 0 ? days - 1 : days)
  out.ascii("T")
  writeClock(out, (rest < 0 ? rest + day : rest) * (1e9 / rate))
  out.ascii(zone)
  out.ascii(era)
  return Form.string
}

const quotedType = (kind: number, write: ValueType["write"]): ValueType => ({ kind, write, isQuoted: () => true })

export const dateType: ValueType = quotedType(Kind.date, ({ data, start }, out) => {
  out.ascii(writeDate(out, data.readInt32LE(start)))
  return Form.string
})

export const timestampType = (unit: TimeUnit, isUtc: boolean): ValueType => {
  const [rate, zone] = [perSecond[unit], isUtc ? "Z" : ""]
  return quotedType(isUtc ? Kind.instant : Kind.timestamp, (value, out) => writeMoment(out, signed(value), rate, zone))
}

const julianDayOf1970 = 2_440_588

/** Spark counts in 64 bits of microseconds, which wrap around on their way to a Julian day near the year 290,000. */
const int96Nanos = ({ data, start }: Values): bigint => {
  const day = data.readInt32LE(start + 8)
  const nanos = BigInt(day - julianDayOf1970) * BigInt(dayNanos) + data.readBigInt64LE(start)
  return day < 0 && nanos % 1000n === 0n ? 1000n * BigInt.asIntN(64, nanos / 1000n) : nanos
}

export const int96Type: ValueType = quotedType(Kind.timestamp, (value, out) =>
  writeMoment(out, int96Nanos(value), perSecond.NANOS, ""),
)

export const timeType = (unit: TimeUnit): ValueType =>
  quotedType(Kind.text, (value, out) => {
    const ticks = signed(value)
    const nanos = Number(ticks) * (1e9 / perSecond[unit])
    if (nanos >= 0 && nanos <= dayNanos) writeClock(out, nanos)
    else {
      out.flaw = Flaw.notTime
      out.ascii(String(ticks))
    }
    return Form.string
  })

/** In ISO 8601, which Postgres reads as an interval. */
export const intervalType: ValueType = quotedType(Kind.text, ({ data, start }, out) => {
  const ms = data.readUInt32LE(start + 8)
  out.ascii(`P${data.readUInt32LE(start)}M${data.readUInt32LE(start + 4)}DT${Math.floor(ms / 1000)}`)
  out.fraction(ms % 1000, 3)
  out.ascii("S")
  return Form.string
})
