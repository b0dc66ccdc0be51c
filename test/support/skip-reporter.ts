import { leftForFullRun } from "./brief.ts"

/** Lists the skipped tests by name. With LOADLEDGER_NO_SKIPS set, as in CI, any of them fails the run. */
export default class SkipReporter {
  onTestRunEnd(modules) {
    const all = modules.flatMap((module) => [...module.children.allTests("skipped")])
    const skipped = all.filter((test) => test.result().note !== leftForFullRun)
    if (skipped.length < all.length) console.log(`${all.length - skipped.length} cases are ${leftForFullRun}.`)
    if (skipped.length === 0 || process.argv.some((argument) => /^(-t|--testNamePattern)/.test(argument))) return
    console.log("Skipped, for want of a Postgres server, another program or LOADLEDGER_CORPUS:")
    for (const test of skipped) console.log(`  ${test.module.relativeModuleId} > ${test.fullName}`)
    if (process.env.LOADLEDGER_NO_SKIPS) process.exitCode = 1
  }
}
