import { createRequire } from "node:module"

// Every entry point imports this first. So does the command, which is itself a bundle.
//
// Dependencies such as `pg` are CommonJS, and get Node's own modules by `require`, some only when they connect. An ES
// module has no `require`, so in an ESM bundle esbuild puts a stand-in there, which throws unless it finds a global one.
// This provides that global, and only where the stand-in is seen to throw.

const requireThrows = (): boolean => {
  if (typeof require !== "function") return false
  try {
    require("node:module")
    return false
  } catch {
    return true
  }
}

if (requireThrows()) globalThis.require = createRequire(import.meta.url)
