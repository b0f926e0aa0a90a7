/** Commander, with its complaints raised as our own refusals. */
import { Command, type Option } from "commander";
import { suggest } from "../kernel/core/suggest.ts";
import type { Phrase } from "../library/error.ts";
import { invalid, phrase } from "./speech.ts";

/** Commander calls one of these methods for each fault, and offers no other way to reword it. */
export class Parser extends Command {
  override createCommand(name?: string): Parser {
    return new Parser(name);
  }

  unknownCommand(): never {
    const names = this.commands.map((command) => command.name());
    throw invalid("unknown-command", { got: this.args[0], advice: suggest(this.args[0], names) });
  }

  unknownOption(got: string): never {
    const help = this.createHelp();
    const options = help.visibleOptions(this).concat(help.visibleGlobalOptions(this));
    const names = options.flatMap(({ long }) => (long === undefined ? [] : [long.slice(2)]));
    // Dashes are left out of the comparison, or any two short flags would seem alike.
    const { name } = suggest(got.replace(/^-+|=.*/gs, ""), names).details;
    const nearest = { reason: "did-you-mean", details: { name: `--${name}` } };
    throw invalid("unknown-flag", { got, advice: name === undefined ? this.seeHelp() : nearest });
  }

  missingArgument(name: string): never {
    throw invalid("argument-missing", { name, advice: this.seeHelp() });
  }

  optionMissingArgument({ flags }: Option): never {
    throw invalid("flag-value-missing", { flags, advice: this.seeHelp() });
  }

  _excessArguments(given: readonly string[]): never {
    const got = given[this.registeredArguments.length];
    throw invalid("argument-stray", { command: this.name(), got, advice: this.seeHelp() });
  }

  _conflictingOption(one: Option, other: Option): never {
    throw invalid("flags-conflict", { one: one.long, other: other.long });
  }

  private seeHelp(): Phrase {
    const command = this.parent ? `${this.parent.name()} ${this.name()}` : this.name();
    return phrase("see-help", { command });
  }
}
