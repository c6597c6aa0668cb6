import { Option, type Command } from 'commander';
import { DEFAULT_GENERALITY, GENERALITY_CHOICES, type GeneralityOptions } from '../generality/options';

const DESCRIPTIONS: Record<keyof GeneralityOptions, string> = {
  similarity: 'how the two sides are compared',
  measure: 'the association measure between two words',
  preprocessing: 'which words of a side count',
  rule: 'how the two scores become a direction',
};

/** Adds a flag for each option. `readGeneralityOptions` takes them from the parsed flags. */
export function addGeneralityOptions(command: Command): Command {
  for (const name of Object.keys(DESCRIPTIONS) as (keyof GeneralityOptions)[]) {
    const option = new Option(`--${name} <name>`, DESCRIPTIONS[name]).helpGroup('Generality:');
    command.addOption(option.choices(GENERALITY_CHOICES[name]).default(DEFAULT_GENERALITY[name]));
  }
  return command;
}
