import Preference from "preference";
import { startCabinet } from "./cabinet";

// This module alone is not preloaded, because on Linux "preference" cannot be.
export default function main(): void {
  startCabinet(Preference);
}
