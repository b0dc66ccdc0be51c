import { cases } from "../../pipeline/matrix-cases.js"

/** The loads in the dump, each under the name of its schema and pipeline. The matrix has their commands and results. */
export const halfDone = Object.entries({
  files_append: "CSV files into a table, by append",
  files_upsert: "CSV files into a table, by upsert",
  files_overwrite: "CSV files into a table, by overwrite",
  files_partitioned: "CSV files into a table by partitions, by append",
  files_beside: "CSV files into a table and JSONL objects, by append",
  pipe_append: "a pipe into a table, by append",
  singer_append: "a Singer tap into its tables, by append-only",
  singer_upsert: "a Singer tap into its tables, by upsert",
  singer_overwrite: "a Singer tap into its tables, by overwrite",
  airbyte_append: "an Airbyte source into its tables, by append",
  airbyte_dedup: "an Airbyte source into its tables, by append_dedup",
  airbyte_overwrite: "an Airbyte source into its tables, by overwrite",
  airbyte_generation: "an Airbyte source into its tables, by overwrite with a generation",
  airbyte_generation_dedup: "an Airbyte source into its tables, by append_dedup with a generation",
  airbyte_pipe: "an Airbyte pipe into its tables, by append with a generation",
}).map(([name, title]) => ({ name, ...cases.find((one) => one.title === title) }))

/** Stands in the dump for the folder that held the inputs and the objects. */
export const storedFolder = "/half-done"
