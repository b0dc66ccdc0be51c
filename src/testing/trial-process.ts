import "../bundled-require.ts"
import { runTrial } from "./trial.ts"

const [trial = "", steps] = process.argv.slice(2)
await runTrial(JSON.parse(trial), Number(steps))
// The user's module may have left a connection open.
process.exit(0)
