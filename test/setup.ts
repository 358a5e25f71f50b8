import fc from "fast-check";

// A fixed seed, so that a failure here is a failure everywhere. FUZZ_SEED and FUZZ_RUNS search further.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 20), numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
