/** Lists the skipped tests by name. With LOADLEDGER_NO_SKIPS set, as in CI, any of them fails the run. */
export default class SkipReporter {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")])
    if (skipped.length === 0 || process.argv.some((argument) => /^(-t|--testNamePattern)/.test(argument))) return
    console.log("Skipped, for want of a Postgres server, another program or LOADLEDGER_CORPUS:")
    for (const test of skipped) console.log(`  ${test.module.relativeModuleId} > ${test.fullName}`)
    if (process.env.LOADLEDGER_NO_SKIPS) process.exitCode = 1
  }
}
