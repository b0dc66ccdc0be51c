import { fileURLToPath } from "node:url"
import { airbyte, numbers, pipedCsv, singer, textOf } from "./matrix-inputs.js"

/*
 * A case is a source, a destination and a mode. It runs in a place: `bin`, `db`, the `name` of its schema and its
 * pipeline, its `directory` for objects, its `hold` file, `input(name)` for one of the files in matrix-inputs.js and
 * `json(name, value)` for a file of its own.
 *
 * A destination gives flags. A source, given the mode, gives:
 *
 * - `earlier`: the load whose rows are there beforehand. Cases with the same `id` share it.
 * - `command(place, flags)`: the `args` for node, and any `input`.
 * - `kill`: when the first attempt is killed, which is once so many records are `released` or `staged`. With `gate`,
 *   the ledger takes no more events from then on. `input` is what that attempt is fed, with no end.
 * - `retry`: the command after the kill, if its input differs.
 * - `resumes`: whether that reads less than a clean run does.
 * - `isUnnamed`: whether it leaves the name of its pipeline to loadledger.
 */

const connector = fileURLToPath(new URL("matrix-source.js", import.meta.url))
const common = ({ db, name }) => ["--db", db, "--pipeline", name]
const commonEarlier = ({ db, name }) => common({ db, name: `${name}-earlier` })

const table = ({ name }) => ["--table", `${name}.orders`]
const directory = (format) => (place) => ["--to", place.directory, "--output-format", format, "--object-size", "1MiB"]
const beside = (format) => (place) => [...table(place), ...directory(format)(place)]

const destinations = {
  "a table": table,
  "a table by partitions": (place) => [...table(place), "--partition-by", "id", "--partitions", "3"],
  "JSONL objects": directory("jsonl"),
  "CSV objects": directory("csv"),
  "Parquet objects": directory("parquet"),
  "a table and JSONL objects": beside("jsonl"),
  "a table and CSV objects": beside("csv"),
  "a table and Parquet objects": beside("parquet"),
  "its tables": () => [],
  "its tables and JSONL objects": (place) => ["--tables", ...directory("jsonl")(place)],
  "its tables and Parquet objects": (place) => ["--tables", ...directory("parquet")(place)],
  // These are for the library, and name destinations of matrix-program.js.
  postgresTables: () => ["tables"],
  "postgresTables and objects": () => ["tables", "jsonl"],
  "the tables of its policy": () => ["its tables"],
  objects: () => ["parquet"],
  transactional: () => ["sql"],
}

const modeFlags = (mode) => ({ append: [], upsert: ["--mode", "upsert", "--key", "id"] })[mode] ?? ["--mode", mode]

const earlierFile = (mode) => ({
  id: mode === "upsert" ? "a file with a key" : "a file",
  command: (place) => ({
    args: [place.bin, "load", place.input("earlier.csv"), ...table(place), ...commonEarlier(place), ...modeFlags(mode)],
  }),
})

const smallBatches = ["--batch-rows", "4", "--max-errors", "1"]
const load = (place, inputs, mode, flags) => [
  place.bin,
  "load",
  ...inputs,
  ...common(place),
  ...modeFlags(mode),
  ...smallBatches,
  ...flags,
]

const fromFiles =
  (...names) =>
  (mode, { killedAfter = 12 }) => ({
    earlier: earlierFile(mode),
    command: (place, flags) => ({ args: load(place, names.map(place.input), mode, flags) }),
    kill: { released: killedAfter, gate: true },
    resumes: true,
  })

/** A pipe is one checkpoint, so its objects get nothing before the end unless a part fills up. */
const withSmallParts = (flags) => (flags.includes("--to") ? [...flags, "--part-size", "1KiB"] : flags)

/** A pipe is read a MiB or more at a time, so the records of one that stays open are sure to be seen only with this behind them. */
const readAhead = `${" ".repeat(2 ** 21)}\n`

const fromPipe = (mode) => ({
  earlier: earlierFile(mode),
  command: (place, flags) => ({ args: load(place, ["-"], mode, withSmallParts(flags)), input: pipedCsv() }),
  kill: { staged: 1, input: () => pipedCsv(44) + readAhead },
  resumes: false,
})

const sync = (place, config, flags, sourceArgs = []) => {
  const source = [process.execPath, connector, "--hold", place.hold, ...sourceArgs]
  return {
    args: [place.bin, "sync", ...common(place), "--config", place.json("config", config), ...flags, "--", ...source],
  }
}

const covered = 2 * numbers.coveredWhenHeld

const fromSinger = (mode) => ({
  earlier: {
    id: "a tap",
    command: (place) => ({
      args: [
        place.bin,
        "singer",
        ...commonEarlier(place),
        "--config",
        place.json("earlier", { default_target_schema: place.name }),
      ],
      input: textOf(singer.earlier),
    }),
  },
  // Batches of two send the records that no state covers on to the database.
  command: (place, flags) =>
    sync(place, { default_target_schema: place.name, load_method: mode, batch_size_rows: 2 }, flags),
  // An overwrite releases no state before its end.
  kill: mode === "overwrite" ? { staged: covered } : { released: covered },
  resumes: mode !== "overwrite",
})

const generation = { generation_id: 2, minimum_generation_id: 2, sync_id: 2 }
const airbyteModes = {
  append: ["append"],
  append_dedup: ["append_dedup"],
  overwrite: ["overwrite"],
  "overwrite with a generation": ["overwrite", generation],
  "append with a generation": ["append", generation],
  "append_dedup with a generation": ["append_dedup", generation],
}

const write = (place, catalog, flags, lines) => {
  const documents = [
    "--config",
    place.json("config", { schema: place.name }),
    "--catalog",
    place.json("catalog", catalog),
  ]
  return { args: [place.bin, "airbyte", "write", ...documents, ...flags], input: textOf(lines) }
}

const earlierAirbyte = (mode) => {
  const kept = mode.startsWith("append_dedup") ? "append_dedup" : "append"
  const catalog = airbyte.catalog(kept, { generation_id: 1, minimum_generation_id: 0, sync_id: 1 })
  return { id: `Airbyte ${kept}`, command: (place) => write(place, catalog, commonEarlier(place), airbyte.earlier) }
}

const fromAirbyte = (mode) => ({
  earlier: earlierAirbyte(mode),
  command: (place, flags) =>
    sync(place, { schema: place.name }, flags, [
      "read",
      "--catalog",
      place.json("catalog", airbyte.catalog(...airbyteModes[mode])),
    ]),
  kill: { released: covered },
  resumes: mode !== "overwrite",
})

/** An orchestrator keeps the states, and each of its attempts is a fresh pipeline. */
const fromAirbytePipe = (mode) => {
  const after = (states) => (place) =>
    write(place, airbyte.catalog(...airbyteModes[mode]), ["--db", place.db], airbyte.lines(states, numbers.last))
  return {
    earlier: earlierAirbyte(mode),
    command: after([]),
    kill: { released: covered, input: () => textOf(airbyte.lines([], numbers.held)) },
    retry: after(airbyte.statesAt(numbers.coveredWhenHeld)),
    resumes: true,
    isUnnamed: true,
  }
}

const program = fileURLToPath(new URL("matrix-program.js", import.meta.url))

const fromLibrary = (source, released, earlierOf) => (mode) => ({
  earlier: earlierOf(mode),
  command: (place, into) => {
    const { db, name, hold, directory } = place
    const input = source === "files" ? place.input("orders.jsonl") : undefined
    const catalog = /singer|airbyte/.test(source) ? place.json("catalog", airbyte.catalog("append")) : undefined
    return { args: [program, JSON.stringify({ db, name, hold, directory, source, into, mode, input, catalog })] }
  },
  kill: { released, gate: source === "files" },
  resumes: true,
})

const sources = {
  "plain objects": fromLibrary("pages", numbers.coveredWhenHeld, earlierFile),
  files: fromLibrary("files", 12, earlierFile),
  singerTap: fromLibrary("singer", covered, () => fromSinger("upsert").earlier),
  airbyteConnector: fromLibrary("airbyte", covered, earlierAirbyte),
  "CSV files": fromFiles("orders-1.csv", "orders-2.csv"),
  "a JSONL file": fromFiles("orders.jsonl"),
  "a pipe": fromPipe,
  "a Singer tap": fromSinger,
  "an Airbyte source": fromAirbyte,
  "an Airbyte pipe": fromAirbytePipe,
}

const caseOf = ([source, destination, mode, options = {}]) => {
  const { command, retry = command, ...rest } = sources[source](mode, options)
  const into = (make) => (place) => make(place, destinations[destination](place))
  return { title: `${source} into ${destination}, by ${mode}`, ...rest, command: into(command), retry: into(retry) }
}

/** The kill comes after a column has widened, and not before. */
const late = { killedAfter: 40 }

export const cases = [
  ["CSV files", "a table", "append"],
  ["CSV files", "a table", "upsert", late],
  ["CSV files", "a table", "overwrite", late],
  ["CSV files", "a table by partitions", "append"],
  ["CSV files", "Parquet objects", "append"],
  ["CSV files", "a table and JSONL objects", "append"],
  // The release set a column that the second file lacks to NULL here. What is expected is what a table alone gets.
  ["CSV files", "a table and CSV objects", "upsert"],
  ["a JSONL file", "a table", "append", late],
  ["a JSONL file", "a table", "upsert"],
  ["a JSONL file", "a table", "overwrite"],
  ["a JSONL file", "a table by partitions", "upsert"],
  ["a JSONL file", "JSONL objects", "append"],
  ["a JSONL file", "a table and CSV objects", "append"],
  ["a pipe", "a table", "append"],
  ["a pipe", "a table", "upsert"],
  ["a pipe", "a table", "overwrite"],
  ["a pipe", "CSV objects", "append"],
  ["a pipe", "a table and Parquet objects", "upsert"],
  ["a Singer tap", "its tables", "append-only"],
  ["a Singer tap", "its tables", "upsert"],
  ["a Singer tap", "its tables", "overwrite"],
  ["an Airbyte source", "its tables", "append"],
  ["an Airbyte source", "its tables", "append_dedup"],
  ["an Airbyte source", "its tables", "overwrite"],
  ["an Airbyte source", "its tables", "overwrite with a generation"],
  ["an Airbyte source", "its tables", "append_dedup with a generation"],
  ["an Airbyte pipe", "its tables", "append with a generation"],
  // The release had none of the pairs below. Their rows were recorded from the first build that did, and read through.
  ["a Singer tap", "JSONL objects", "upsert"],
  ["a Singer tap", "CSV objects", "upsert"],
  ["a Singer tap", "its tables and Parquet objects", "upsert"],
  ["an Airbyte source", "Parquet objects", "append"],
  ["an Airbyte source", "its tables and JSONL objects", "append_dedup"],
  ["plain objects", "postgresTables", "append"],
  ["plain objects", "postgresTables", "upsert"],
  ["plain objects", "postgresTables", "overwrite"],
  ["plain objects", "postgresTables and objects", "append"],
  ["plain objects", "objects", "append"],
  ["plain objects", "transactional", "append"],
  ["files", "transactional", "append"],
  ["singerTap", "the tables of its policy", "upsert"],
  ["singerTap", "transactional", "append"],
  ["airbyteConnector", "transactional", "append"],
].map(caseOf)
