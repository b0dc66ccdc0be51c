import { DuckDBInstance } from "@duckdb/node-api"

// Prints the rows of each statement in the arguments, as JSON. DuckDB is kept from fetching extensions.
const instance = await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" })
const connection = await instance.connect()
const results = []
for (const statement of process.argv.slice(2)) results.push((await connection.runAndReadAll(statement)).getRowsJson())
console.log(JSON.stringify(results))
