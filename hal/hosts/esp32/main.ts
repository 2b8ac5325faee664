import resetReason from "resetReason";
import type { Firmware } from "../../../src/firmware";
import { startCabinet } from "./cabinet";

// This module alone is not preloaded, because the linker warns of a list in "resetReason" that is not frozen.
export default function main(): Firmware | undefined {
  return startCabinet(resetReason().reason);
}
