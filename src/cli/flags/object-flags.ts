import { type Command, Option } from "commander"
import { byteSize } from "./flag-values.ts"

export const withObjectFlags = (command: Command): Command =>
  command
    .optionsGroup("Writing objects (with --to):")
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
    .optionsGroup("Reaching S3:")
    .option("--endpoint <url>", "an S3 server other than AWS's")
    .option("--region <name>", "the bucket's region")
    .option("--path-style", "put the bucket in the URL's path, not in its host name")
