import { Command, CommanderError } from 'commander';
import { Failure } from '$lib/server/failure';
import { errorCode } from '$lib/server/systemErrors';
import type { Language } from '$lib/words/language';
import { description, version } from '../../package.json';
import { languageOption, type LanguageOptions } from './support/options';

/** Unreadable input or a wrong call. 1 is for a check that found warnings. */
const EXIT_FAILURE = 2;

const program = new Command('deroule')
  .description(description)
  .version(version)
  .showHelpAfterError('(add --help to see how it is used)')
  .exitOverride();

const commands = import.meta.glob<(program: Command) => void>(
  ['./commands/*.ts', '!**/*.test.ts'],
  { eager: true, import: 'register' },
);
for (const register of Object.values(commands)) register(program);
for (const command of program.commands) command.addOption(languageOption());

let language: Language = 'en';
program.hook('preAction', (_, command) => {
  language = command.opts<LanguageOptions>().lang;
});

// A reader such as `head` may leave before the end.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT_FAILURE;
  else {
    console.error(error instanceof Failure ? `deroule: ${error.tell(language)}` : error);
    process.exitCode = EXIT_FAILURE;
  }
}
