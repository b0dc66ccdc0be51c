// Prints the time at which it hears of each release.
import { openLedger } from "loadledger"

const ledger = await openLedger({ db: process.argv[2] })
const events = ledger.subscribe({ pipeline: "p", types: ["CheckpointReleased"] })
while (!(await events.next()).done) console.log(Date.now())
