/** The checker speaks of a board file's keys. Beside a field of the form, this speaks of the form. */
import type { Finding } from "../board/finding";

const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/^this is (missing|"")\..*/, "fill this in."],
  [/ \(board\.json:\d+\)/, ""],
  [/another switch's "controls"/, "another switch's controls under More"],
  [/Write the GPIO's number.*/, "Write the number of a GPIO."],
  [/add "pull": "external"/, 'tick "external pull resistor" under More'],
  [/remove "pull"/, 'untick "external pull resistor"'],
  [/add "module": "wroom"/, 'choose that module under "Name and chip"'],
  [/include dac-25.json or dac-26.json/, "choose one of them alone, under Sound"],
  [/: include max98357a.json, not dac.json/, ""],
  [/^set defines\.audioOut\.i2s\.bck_pin to/, "give BCLK"],
  [/^set defines\.audioOut\.i2s\.lr_pin to/, "give LRC"],
  [/^set defines\.audioOut\.i2s\.dataout_pin to/, "give DIN"],
  [/Add "(expander|nunchuk)" to the board.*/, "Tick that part in the next section."],
  [/"(column|row)_offset":/g, "$1 offset"],
  [/"spi_mode"/, "the SPI mode, under More,"],
  [/"hz"/, "the speed, under More,"],
];

export function wordsOf({ path, message }: Finding): string {
  const plain = message.replace(`${path.join(".")} is `, path.length ? "this is " : "$&");
  const words = REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), plain);
  return words[0].toUpperCase() + words.slice(1);
}
