import type { PGlite } from "@electric-sql/pglite"
import type { createPgConfig } from "@electric-sql/pglite/node-postgres"
import * as Predicate from "effect/Predicate"

/** What the embedded database needs of PGlite. */
export interface Engine {
  readonly PGlite: typeof PGlite
  readonly createPgConfig: typeof createPgConfig
}

const name = "@electric-sql/pglite"

/**
 * PGlite reads its WebAssembly from files beside its code, and once it is copied into a bundle it crashes the process
 * for want of them. A bundler cannot follow a name that is a parameter, so this loads the installed package.
 */
const installed = <Module>(specifier: string): Promise<Module> =>
  import(/* webpackIgnore: true */ /* @vite-ignore */ specifier)

/** Loads PGlite, or says how to provide it. */
export const loadEngine = async (): Promise<Engine> => {
  try {
    const { PGlite } = await installed<Pick<Engine, "PGlite">>(name)
    const { createPgConfig } = await installed<Pick<Engine, "createPgConfig">>(`${name}/node-postgres`)
    return { PGlite, createPgConfig }
  } catch (cause) {
    if (!Predicate.hasProperty(cause, "code") || cause.code !== "ERR_MODULE_NOT_FOUND") throw cause
    throw new Error(
      `it needs the package ${name}, which cannot go into a bundle. Keep that package external and install it where the bundle runs, or use a Postgres server`,
      { cause },
    )
  }
}
