import { defineConfig } from "vitest/config"

/** The tests that kill or restart something, wait out a timeout, start many processes or need more than Postgres. */
const slow = [
  "test/{crash,faults,reading,fuzz,package,simulation,slices,temporal,testing,watching,web}/**/*.test.ts",
  "test/cli/{commands,file-books,modes,resuming,tables,upkeep,watching}.test.ts",
  "test/database/{embedded,encodings,silence,urls}.test.ts",
  "test/destinations/{formats/both,objects/directory,objects/s3,tables/special-tables}.test.ts",
  "test/ledger/{commit,growth,publication,restore,retention,rollover,writers}.test.ts",
  "test/runtime/limits.test.ts",
  "test/pipeline/{load,matrix,rollover}.test.ts",
  "test/sources/*/{bucket,changing,command,corpus,faros,inputs,modes,round-trip,states,sync}.test.ts",
  "test/sources/{models/*,postgres/*,sync/many-streams}.test.ts",
  "test/surface/{half-done,stored,upgrade/*}.test.ts",
]

// Files share their modules, since loading them anew for each would take a fifth of the time.
const shared = { testTimeout: 120_000, hookTimeout: 120_000, isolate: false }

export default defineConfig({
  test: {
    globalSetup: ["test/support/global-setup.ts"],
    reporters: ["dot", "./test/support/skip-reporter.ts"],
    silent: "passed-only",
    maxWorkers: 3,
    projects: [
      {
        test: { name: "quick", include: ["test/**/*.test.ts"], exclude: ["**/node_modules/**", ...slow], ...shared },
      },
      {
        test: {
          name: "slow",
          include: slow,
          exclude: ["**/node_modules/**"],
          setupFiles: ["test/support/every-third-case.ts"],
          includeTaskLocation: true,
          ...shared,
        },
      },
    ],
  },
})
