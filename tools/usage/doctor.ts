import type { Command } from "commander";

export function addDoctor(program: Command): void {
  program
    .command("doctor")
    .description("say which of the SDK, ESP-IDF, a serial port and the meter's tools are missing, and what to do")
    .action(async () => (await import("../commands/doctor")).doctor());
}
