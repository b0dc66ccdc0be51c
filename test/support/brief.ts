/** Set where there is no time for all the slow tests, as in CI. */
export const isBrief = Boolean(process.env.LOADLEDGER_BRIEF)

export const leftForFullRun = "left for a full run"
