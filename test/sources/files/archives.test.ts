import { randomBytes } from "node:crypto"
import { describe, expect, it } from "vitest"
import { dataError } from "../../../domain/load-error.ts"
import { Xxh64 } from "../../../infra/formats/archives/xxh64.ts"
import { zipMembers } from "../../../infra/formats/archives/zip.ts"
import { unzstd } from "../../../infra/formats/archives/zstd.ts"
import { fileLoads } from "../../support/file-loads.ts"
import { seekableOf, squares, zipOf, zstdOf } from "../../support/packed-files.js"

const { load } = fileLoads()

const mebibytes = (count) => Buffer.alloc(count * 2 ** 20)

const whole = async (blocks) => {
  const all = []
  for await (const block of blocks) all.push(block)
  return Buffer.concat(all)
}

const flipped = (bytes, at) => Buffer.from(bytes).fill(bytes.at(at) ^ 0x10, at, at + 1)

const outcome = (reading) => reading.catch((error) => (error._tag === "LoadError" ? "refused" : error))

it.each([
  ["a.zip", zipOf({ "1.csv": "n\n1\n", "sub/2.csv": "n\n2\n" })],
  ["a.csv.zst", Buffer.concat([zstdOf("n\n1\n"), zstdOf("2\n")])],
])("loads %s", async (name, bytes) => {
  expect((await load(bytes, { name })).rows.flat()).toEqual(["1", "2"])
})

describe("a zip archive", () => {
  const membersOf = (bytes, maxExpansion) => zipMembers(seekableOf("a.zip", bytes), maxExpansion)
  const unzip = async (bytes) => {
    const members = (await membersOf(bytes)).filter(({ isLink }) => !isLink)
    return Object.fromEntries(
      await Promise.all(members.map(async (member) => [member.name, String(await whole(member.blocks()))])),
    )
  }

  it.each([false, true])("gives its deflated, stored and empty files, with zip64 %s", async (zip64) => {
    const bytes = zipOf({ "a.csv": "n\n1\n", "b.csv": { content: "n\n2\n", method: 0 }, "c.csv": "" }, { zip64 })
    expect(await unzip(bytes)).toEqual({ "a.csv": "n\n1\n", "b.csv": "n\n2\n", "c.csv": "" })
  })

  it("gives only files, under the names that macOS and Windows mean", async () => {
    const bytes = zipOf([
      ["sub/", ""],
      ["sub\\", ""],
      ["sub\\a.csv", "1"],
      ["né.csv", "2"],
      [Buffer.from("m\x81de.csv", "latin1"), "3"],
      ["__MACOSX/._né.csv", "attributes"],
      ["link.csv", { content: "né.csv", mode: 0o120777 }],
    ])
    expect(await unzip(bytes)).toEqual({ "sub/a.csv": "1", "né.csv": "2", "müde.csv": "3" })
  })

  it.each([
    ['an encrypted member, "a"', { a: { content: "1", flags: 1 } }],
    ["an encrypted member", { a: { content: "1", flags: 0x41 } }],
    ['"a" compressed with Deflate64', { a: { content: "1", method: 9 } }],
    ['two members named "a/b"', { "a/b": "1", "a\\b": "2" }],
    ['"b" overlaps another member', { a: "1", b: { content: "1", offset: 0 } }],
    ['"a" is not of the size that the archive states', { a: { content: mebibytes(1), size: 10 } }],
    ['"a" is not of the size that the archive states', { a: { content: "1", size: 10 } }],
  ])("is refused for %s", async (cause, members) => {
    await expect(unzip(zipOf(members))).rejects.toThrow(new RegExp(`^a.zip .*${cause}`))
  })

  it("gives no byte of a member that is damaged at its very end", async () => {
    const [member] = await membersOf(flipped(zipOf({ a: { content: mebibytes(1), method: 0 } }), 2 ** 20))
    await expect(member.blocks().next()).rejects.toThrow('"a" does not match its checksum')
  })

  it("gives the right bytes or is refused, wherever it is damaged or cut off", async () => {
    const bytes = zipOf({ a: "n\n1\n2\n", b: "n\n3\n" })
    for (let at = 0; at < bytes.length; at++) {
      expect(await outcome(unzip(bytes.subarray(0, at)))).toBe("refused")
      expect(["refused", "n\n1\n2\n,n\n3\n"]).toContain(
        await outcome(unzip(flipped(bytes, at)).then((files) => Object.values(files).join())),
      )
    }
  })

  it("is refused if it counts fewer members than it has", async () => {
    const bytes = zipOf({ a: "1", b: "2" })
    bytes.writeUInt16LE(1, bytes.length - 12)
    await expect(unzip(bytes)).rejects.toThrow("more members than it counts")
  })

  it("is refused unread if it expands more than 200 times and beyond 64 MiB", async () => {
    const stating = (size) => zipOf({ a: { content: "1", size: 2 ** 25 }, b: { content: "2", size } })
    expect(await membersOf(stating(2 ** 25))).toHaveLength(2)
    await expect(membersOf(stating(2 ** 25 + 1))).rejects.toThrow(/more than 200 times.*--max-expansion \d+/)
    expect(await membersOf(stating(2 ** 25 + 1), 1e6)).toHaveLength(2)
  })

  it("takes one read for 300 small members, and passes on a failure to read as it is", async () => {
    const file = seekableOf("a.zip", zipOf(Array.from({ length: 300 }, (_, at) => [`${at}.csv`, "n\n1\n"])))
    for (const member of await zipMembers(file)) await whole(member.blocks())
    expect(file.reads).toBe(1)

    const large = seekableOf("a.zip", zipOf({ a: { content: mebibytes(5), method: 0 } }))
    const [member] = await zipMembers(large)
    large.read = () => Promise.reject(dataError("a.zip has changed."))
    await expect(whole(member.blocks())).rejects.toThrow(/^a.zip has changed.$/)
  })
})

describe("a zstd file", () => {
  async function* inBlocks(bytes, size) {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size)
  }
  const unpack = (bytes, { size = 2 ** 16, maxExpansion } = {}) =>
    whole(unzstd("a.zst", inBlocks(bytes, size), maxExpansion))

  const { text, zstd: real } = squares
  const skippable = Buffer.from("5e2a4d1803000000616263", "hex")

  it.each([1, 7, 1000])("gives all its frames but the skippable ones, from blocks of %i bytes", async (size) => {
    const bytes = Buffer.concat([skippable, real, zstdOf(""), skippable, zstdOf("aaaa"), real, skippable])
    expect(String(await unpack(bytes, { size }))).toBe(`${text}aaaa${text}`)
  })

  it("gives a frame of many blocks", async () => {
    const content = Buffer.concat([randomBytes(200_000), mebibytes(1), randomBytes(200_000)])
    expect((await unpack(zstdOf(content))).equals(content)).toBe(true)
  })

  it("gives the right bytes or is refused, wherever it is damaged or cut off", async () => {
    for (let at = 0; at < real.length; at++) {
      expect(await outcome(unpack(real.subarray(0, at)))).toBe("refused")
      expect(["refused", text]).toContain(await outcome(unpack(flipped(real, at)).then(String)))
    }
  })

  it.each([
    ["belong to no zstd frame", Buffer.concat([real, Buffer.from("more")])],
    ["ends too early", Buffer.concat([real, skippable.subarray(0, 9)])],
    ["not of the size that it states", flipped(zstdOf("abc"), 6)],
    ["window of 128 MiB, and the limit is 32 MiB", Buffer.from("28b52ffd0088010000", "hex")],
    ["with a zstd dictionary", Buffer.from("28b52ffd010007010000", "hex")],
  ])("is refused with: %s", async (cause, bytes) => {
    await expect(unpack(bytes)).rejects.toThrow(new RegExp(`^a.zst .*${cause}`))
  })

  it("is stopped once it has expanded more than 200 times and beyond 64 MiB", async () => {
    const bytes = zstdOf(mebibytes(65))
    await expect(unpack(bytes)).rejects.toThrow(/more than 200 times.*--max-expansion \d+/)
    expect((await unpack(bytes, { maxExpansion: 100_000 })).length).toBe(65 * 2 ** 20)
  })

  it("has a checksum that does not depend on how its content is cut", () => {
    const digestOf = (...parts) => {
      const hash = new Xxh64()
      for (const part of parts) hash.update(part)
      return hash.digest()
    }
    const bytes = randomBytes(20_000)
    expect(digestOf()).toBe(0xef46db3751d8e999n)
    expect(digestOf(bytes.subarray(0, 5), bytes.subarray(5, 9001), bytes.subarray(9001))).toBe(digestOf(bytes))
  })
})
