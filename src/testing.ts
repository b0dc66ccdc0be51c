import "./bundled-require.ts"

export {
  type DestinationContractOptions,
  type DestinationSubject,
  destinationContract,
} from "./testing/destination-contract.ts"
export { type Outcome, type Scenario, type Step, scenario, tallyOf } from "./testing/scenario.ts"
export { type SourceContractOptions, sourceContract } from "./testing/source-contract.ts"
export { type Check, type ContractOptions, type Subject, stageContract } from "./testing/stage-contract.ts"
export type { Recipe } from "./testing/trial.ts"
