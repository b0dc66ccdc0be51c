import { join } from "node:path"

/** Where an embedded database keeps its cluster. It exists only once the database is whole. */
export const dataDirectory = (directory: string): string => join(directory, "pgdata")
