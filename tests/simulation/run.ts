// npm run simulate -- [COUNT] [FIRST SEED]
import { playSchedule } from './schedule';

const [count = 100_000, first = 0] = process.argv.slice(2).map(Number);
if (![count, first].every((number) => Number.isInteger(number) && number >= 0)) {
  console.error('Usage: npm run simulate -- [COUNT] [FIRST SEED]');
  process.exit(2);
}

let failed = 0;
for (let played = 1; played <= count; played++) {
  const seed = first + played - 1;
  const faults = await playSchedule(seed);
  if (faults.length > 0) {
    failed++;
    console.log(`seed ${seed}: ${faults.join('; ')}`);
  }
  if (played % 5000 === 0 || played === count) console.log(`${played} schedules, ${failed} failed`);
}
process.exitCode = failed > 0 ? 1 : 0;
