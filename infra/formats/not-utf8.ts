import { quoted } from "../../domain/text.ts"

/** Western and central European, Cyrillic, Japanese, Chinese in both scripts, and Korean. */
const candidates = ["windows-1252", "windows-1250", "windows-1251", "shift_jis", "euc-jp", "gbk", "big5", "euc-kr"]

/** The second byte of an East Asian character may look like a letter or a sign. */
const foreignWord = /\w*(?:[\x80-\xff][\x40-\x7e]?\w*)+/

const firstForeignWord = (bytes: Buffer): Buffer | undefined => {
  const text = bytes.toString("utf8")
  const at = Buffer.byteLength(text.slice(0, Math.max(0, text.indexOf("\ufffd"))))
  const word = foreignWord.exec(bytes.toString("latin1", Math.max(0, at - 12), at + 24))?.[0]
  return word === undefined ? undefined : Buffer.from(word, "latin1")
}

/** As a stream, because the word may be cut inside a character, and else some Node versions read windows-1252 as Latin-1. */
const readingsOf = (word: Buffer): ReadonlyArray<string> =>
  candidates.flatMap((encoding) => {
    const text = new TextDecoder(encoding).decode(word, { stream: true })
    const isText = /\P{ASCII}/u.test(text) && !/[\ufffd\p{Cc}\p{Co}]/u.test(text)
    return isText ? [`--encoding ${encoding} reads ${quoted(text)}`] : []
  })

/**
 * Completes a sentence about bytes that are not UTF-8. Most encodings take any bytes without complaint, so only a person
 * who sees what each makes of a word can tell which is right.
 */
export const notUtf8 = (bytes: Buffer): string => {
  const word = firstForeignWord(bytes)
  const readings = word ? readingsOf(word) : []
  const choice =
    readings.length > 0
      ? `Name the one that gives the right text, which may be none of these: ${readings.join(", ")}`
      : "If it is text, name that with --encoding"
  return `is not UTF-8, and its encoding is not known. ${choice}. The flag counts for all new files of a load, so load those in UTF-8 apart`
}

/** The same, where the records around it are UTF-8. */
export const notUtf8Alone =
  "is not UTF-8, though the records around it are. Its encoding is not known, and naming one for the file would garble the others"
