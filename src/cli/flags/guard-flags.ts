import { type Command, Option } from "commander"

/** Those that leave the rows as they are. */
export const withTableGuardFlags = (command: Command): Command =>
  command
    .optionsGroup("Guarding the table:")
    .addOption(
      new Option("--schema <rule>", "how the input may change the table's columns").choices([
        "evolve",
        "add-columns",
        "freeze",
      ]),
    )
    .option("--max-shrink <percent>", "refuse an overwrite that would lose more of the rows than this, such as 50%")

export const withGuardFlags = (command: Command): Command =>
  withTableGuardFlags(command)
    .option("--newest-by <column>", "for upsert: the highest value of this column wins, also against the table's row")
    .option("--delete-when <column=value>", "for upsert: such a record deletes the row that has its key")
