/** Seeded and quick by default. `pnpm fuzz` runs the same properties far longer, from a new seed. */
export function propertyRuns(quick) {
  const factor = Number(process.env.FUZZ_FACTOR ?? 1);
  return { numRuns: quick * factor, seed: Number(process.env.FUZZ_SEED ?? 20270102) };
}
