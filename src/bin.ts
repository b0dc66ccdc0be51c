#!/usr/bin/env node
import "./bundled-require.ts"

import { main } from "./cli/program.ts"

await main(process.argv)
