// A source on the real Faros CDK. It has the builds 1 to `config.builds`, and sends those after its cursor.
const { AirbyteSourceBase, AirbyteSourceLogger, AirbyteSourceRunner, AirbyteSpec, AirbyteStreamBase } =
  require("faros-airbyte-cdk")

class Builds extends AirbyteStreamBase {
  constructor(logger, config) {
    super(logger)
    this.config = config
  }

  get primaryKey() {
    return "id"
  }

  get cursorField() {
    return "id"
  }

  get stateCheckpointInterval() {
    return 10
  }

  getJsonSchema() {
    return { type: "object", properties: { id: { type: "integer" } } }
  }

  async *readRecords(_mode, _cursorField, _slice, state) {
    for (let id = (state?.id ?? 0) + 1; id <= this.config.builds; id++) yield { id }
  }

  getUpdatedState(_state, { id }) {
    return { id }
  }
}

class Source extends AirbyteSourceBase {
  get type() {
    return "builds"
  }

  async spec() {
    return new AirbyteSpec({ connectionSpecification: { type: "object", properties: { builds: { type: "integer" } } } })
  }

  async checkConnection({ fails }) {
    return fails === "check" ? [false, new Error("The token has expired")] : [true, undefined]
  }

  async onBeforeRead(config, catalog, state) {
    if (config.fails === "setup") throw new Error("The token has expired")
    return { config, catalog, state }
  }

  streams(config) {
    return [new Builds(this.logger, config)]
  }
}

const logger = new AirbyteSourceLogger()
void new AirbyteSourceRunner(logger, new Source(logger)).mainCommand().parseAsync(process.argv)
