/** What the reports scenario asks of this process. */
export const workload = JSON.parse(process.argv[2])

export const recordsPerReport = 100

const warmUpEach = Math.ceil(workload.reportsEach / 4)

/** All that one producer reports, its warm-up included. */
export const reportsEach = warmUpEach + workload.reportsEach
export const recordsEach = reportsEach * recordsPerReport

/** Has each producer await one report after another, checks that the projection has them all, and prints the figures. */
export const produce = async ({ report, projectedRecords }) => {
  const { producers } = workload
  const phase = (name, reports) =>
    Promise.all(
      Array.from({ length: producers }, async (_, producer) => {
        for (let index = 0; index < reports; index++) await report(producer, `${name}-${producer}-${index}`)
      }),
    )
  await phase("warm-up", warmUpEach)
  const [startedAtMs, idleBeforeMs] = [performance.now(), performance.eventLoopUtilization().idle]
  await phase("timed", workload.reportsEach)
  const seconds = (performance.now() - startedAtMs) / 1000
  const waitedMs = performance.eventLoopUtilization().idle - idleBeforeMs

  const [projected, reported] = [await projectedRecords(), producers * recordsEach]
  if (projected !== reported) throw new Error(`The projection has ${projected} records of ${reported}.`)
  const reports = producers * workload.reportsEach
  console.log(JSON.stringify({ rate: reports / seconds, waitedMicros: (1000 * waitedMs) / reports }))
}
