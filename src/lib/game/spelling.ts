import { EFFECT_OPS, OPERATORS, type EffectOp, type Operator } from './rules';

/** The operator that a file means by this word, if we know it. */
export const operatorSpelled = (word: string): Operator | undefined =>
  OPERATORS.find((operator) => operator === word);

/** The effect that a file means by this word, if we know it. */
export const effectOpSpelled = (word: string): EffectOp | undefined =>
  EFFECT_OPS.find((op) => op === word);
