/** What `rubble flash --web` tells the page. It comes as a script, so that the page also works opened from a folder. */
export interface Firmware {
  readonly board: string;
  readonly description: string;
  /** As esptool names it, such as "ESP32-S3". */
  readonly chip: string;
  /** Of Rubble, the Moddable SDK and ESP-IDF. */
  readonly versions: { readonly rubble: string; readonly sdk: string; readonly idf: string };
  readonly parts: readonly Part[];
}

export interface Part {
  readonly address: number;
  readonly base64: string;
  readonly md5: string;
}
