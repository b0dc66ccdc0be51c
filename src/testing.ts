import "./bundled-require.ts"

export { type Outcome, type Scenario, type Step, scenario, tallyOf } from "./testing/scenario.ts"
export { type Check, type ContractOptions, type Subject, stageContract } from "./testing/stage-contract.ts"
