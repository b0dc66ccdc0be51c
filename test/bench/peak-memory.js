import { readFileSync, writeSync } from "node:fs"

// On Linux, maxRSS starts at the parent's, and the benchmark grows large when it makes inputs.
const peakKibibytes = () =>
  process.platform === "linux"
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1])
    : process.resourceUsage().maxRSS

process.on("exit", () => writeSync(3, String(peakKibibytes() * 1024)))
