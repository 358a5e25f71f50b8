#!/usr/bin/env node
import { run } from "./program.ts";

// A reader such as `head` may stop listening, and that is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(0);
  throw error;
});

// Not awaited at the top: the commands that it loads import from this bundle, and would wait for it for ever.
run(process.argv.slice(2), process).then((code) => {
  process.exitCode = code;
});
