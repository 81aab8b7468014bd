#!/usr/bin/env node
import { Command } from 'commander';

const program = new Command('deroule');
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', {
  eager: true,
  import: 'register',
});
for (const register of Object.values(commands)) register(program);
await program.parseAsync();
