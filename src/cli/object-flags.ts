import { type Command, InvalidArgumentError, Option } from "commander"

const units: Readonly<Record<string, number>> = { "": 0, k: 1, m: 2, g: 3, t: 4 }

/** 8MiB and 8M are powers of 1,024, and 8MB of 1,000. */
export const byteSize = (text: string): number => {
  const [, amount, unit = "", suffix] = /^(\d+(?:\.\d+)?) ?(?:([kmgt])(ib|b)?|b)?$/.exec(text.toLowerCase()) ?? []
  if (amount === undefined) throw new InvalidArgumentError("It takes a size such as 8MiB, 500KiB or 1GiB.")
  return Math.round(Number(amount) * (suffix === "b" ? 1000 : 1024) ** (units[unit] ?? 0))
}

export const withObjectFlags = (command: Command): Command =>
  command
    .optionsGroup("Objects (with --to):")
    .addOption(
      new Option("--output-format <format>", "the objects' format (default: jsonl)").choices([
        "jsonl",
        "csv",
        "parquet",
      ]),
    )
    .option("--gzip", "compress JSONL or CSV objects")
    .option("--part-size <size>", "the size of an uploaded part (default: 10MiB)", byteSize)
    .option("--object-size <size>", "the input that makes one object and checkpoint (default: 200MiB)", byteSize)
    .optionsGroup("S3:")
    .option("--endpoint <url>", "an S3 server other than AWS's")
    .option("--region <name>", "the bucket's region")
    .option("--path-style", "put the bucket in the URL's path, not in its host name")
