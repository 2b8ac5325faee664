/** ESP-IDF's own default. Some CH340 bridges fail at the SDK's 921600. */
export const BAUD = 460_800;

/** The speed of the chip's own loader, which every bridge and cable manages. */
export const SAFE_BAUD = 115_200;
