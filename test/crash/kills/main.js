// Kills real loads, over the pairs of sources and destinations: main.js [--kills N] [--only PATTERN] [--seed N]
import { parseArgs } from "node:util"
import { makeDice } from "../../simulation/dice.js"
import { weed } from "../../support/s3-server.js"
import { pairs } from "./pairs.js"
import { openPlaces } from "./places.js"
import { playRound } from "./round.js"

const text = { type: "string" }
const { values } = parseArgs({ options: { kills: text, only: text, seed: text } })
const seed = Number(values.seed ?? Math.floor(Math.random() * 2 ** 30))
const dice = makeDice(seed)

const named = pairs.filter(({ title }) => new RegExp(values.only ?? "").test(title))
const needsS3 = ({ into }) => into.store === "s3"
const chosen = [...named.filter((pair) => !needsS3(pair)), ...(weed ? named.filter(needsS3) : [])]
if (chosen.length < named.length) console.log("SeaweedFS was not found, so the pairs with S3 are left out.")

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0)
const killsUpTo = (end) =>
  Math.round(
    (Number(values.kills ?? 1000) * sum(chosen.slice(0, end).map(({ weight }) => weight))) /
      sum(chosen.map(({ weight }) => weight)),
  )

const printRow = (title, ...cells) => console.log(title.padEnd(44) + cells.map((one) => `${one}`.padStart(8)).join(""))

const places = await openPlaces()
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => places.close().then(() => process.exit(1)))
const totals = { kills: 0, rounds: 0, failed: 0 }

const killPair = async (pair, wanted) => {
  let [kills, rounds] = [0, 0]
  for (; kills < wanted; rounds++) {
    const place = await places.placeFor(pair)
    kills += await playRound(place, pair, wanted - kills, dice).finally(place.remove)
  }
  printRow(pair.title, kills, rounds)
  totals.kills += kills
  totals.rounds += rounds
}

printRow("Pair", "Kills", "Rounds")
for (const [at, pair] of chosen.entries())
  await killPair(pair, killsUpTo(at + 1) - killsUpTo(at)).catch((error) => {
    totals.failed++
    console.log(`${pair.title} FAILED: ${error.message}`)
  })
await places.close()
console.log(`From seed ${seed}: ${totals.kills} kills in ${totals.rounds} rounds, ${totals.failed} pairs failed.`)
process.exitCode = Number(totals.failed > 0)
