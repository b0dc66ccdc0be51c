/** 1234567 as "1,234,567", whatever the locale. */
export const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",")

/** "1 row", "2,000 rows". */
export const counted = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`

const steering = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

/** Spells out the characters that would steer a terminal or break a line, so that users' text stays text. */
export const printable = (text: string): string =>
  text.replace(steering, (character) =>
    character === "\n" ? "\\n" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  )

/** A user's name or value inside a message: quoted, on one line, and short. */
export const quoted = (text: string): string => `"${printable(text.length > 80 ? `${text.slice(0, 79)}…` : text)}"`

const namedSecret = /((?:password|secret|token|api[_-]?key)(?:=|"\s*:\s*)|bearer )(?:'[^']*'|"[^"]*"|[^\s&"]+)/gi

const userOfUrl = /:\/\/[^:/@]*:(?!\d+\/)/

/** A password may hold any character, so it is taken to reach as far as the word's last `@`. */
const withoutUrlPassword = (word: string): string => {
  // One pattern for both ends would search for the `@` again from every URL in the word, which takes quadratic time.
  const end = word.lastIndexOf("@")
  const user = end === -1 ? null : userOfUrl.exec(word.slice(0, end))
  return user ? `${word.slice(0, user.index + user[0].length)}***${word.slice(end)}` : word
}

/** Masks the password of any URL, and values that are named as secrets, in a text that is about to be stored or logged. */
export const withoutPasswords = (text: string): string =>
  text.replace(/\S+/g, withoutUrlPassword).replace(namedSecret, "$1***")

const maxReasonBytes = 16 * 1024
const cutMark = "… [cut at 16 KiB]"

/** The longest start of a text that has at most this many bytes in UTF-8. It never ends in half a character. */
const firstBytes = (text: string, bytes: number): string =>
  text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read)

/** A reason as the log keeps it: masked, and at most 16 KiB. Masking comes first, since a cut secret may not be recognised. */
export const storedReason = (reason: string): string => {
  const masked = withoutPasswords(reason)
  if (firstBytes(masked, maxReasonBytes).length === masked.length) return masked
  return firstBytes(masked, maxReasonBytes - new TextEncoder().encode(cutMark).length) + cutMark
}

/** "0.4 s", "12 s", "3 m 12 s", "2 h 5 m". */
export const duration = (ms: number): string => {
  const seconds = Math.round(ms / 1000)
  if (ms < 9950) return `${(ms / 1000).toFixed(1)} s`
  if (seconds < 60) return `${seconds} s`
  if (seconds < 3600) return `${Math.floor(seconds / 60)} m ${seconds % 60} s`
  return `${Math.floor(seconds / 3600)} h ${Math.floor((seconds % 3600) / 60)} m`
}

/** "12 bytes", "3.4 kB", "16 MB". */
export const size = (bytes: number): string => {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, bytes)) / 3))
  const amount = bytes / 1000 ** power
  return power === 0 ? counted(bytes, "byte") : `${amount.toFixed(amount < 10 ? 1 : 0)} ${" kMGT"[power]}B`
}

/** Like `duration`, but "35 ms" below a second. */
export const latency = (ms: number): string => (ms < 1000 ? `${Math.round(ms)} ms` : duration(ms))

/** A reason that someone gave, on one line and with a full stop. */
export const asSentence = (text: string): string => printable(text).replace(/(?<![.!?])$/, ".")
