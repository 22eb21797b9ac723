// A worker for the command: one task on each line of its input, and one answer on each of its output.

import process from "node:process";
import { createInterface } from "node:readline";
import { answer } from "./tasks.mjs";

for await (const message of createInterface({ input: process.stdin })) {
  process.stdout.write(`${answer(message)}\n`);
}
