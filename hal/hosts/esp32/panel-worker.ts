/** The Worker on core 1. It alone has the panel: the driver, Poco for play and Piu for the service menu. */
import Preference from "preference";
import { Queue, QueueReader } from "../../sprites/queue";
import { openClock } from "../moddable/clock";
import { Collector } from "../moddable/collector";
import { noteFaults } from "../moddable/faults";
import { openPanel } from "../moddable/display";
import { SpiLcd } from "./lcd";
import { Pack } from "./pack";
import type { PanelMessage } from "./remote-panel";

declare const self: { onmessage(message: PanelMessage): void };

export default function main(): void {
  noteFaults(Preference);
  const pack = new Pack();
  const lcd = new SpiLcd(pack.readBoard().panel, pack.readStartUp());
  // Piu calls these two to run its timer. With no timer, it paints only when it is told to.
  Object.assign(globalThis, { screen: Object.assign(lcd.driver, { start() {}, stop() {} }) });
  const { display, sprites, serviceScreen } = openPanel(lcd, pack.mapMasks());

  const collector = new Collector(openClock().now);
  const idle = (due: number): void => collector.finishFrame(due);
  let reader: QueueReader;
  self.onmessage = (message) => {
    if (typeof message === "number") reader.receive(message);
    else if ("memory" in message) reader = new QueueReader(new Queue(message.memory), sprites, idle);
    else if ("settings" in message) display.configure(message.settings);
    else if ("brightness" in message) display.setBrightness(message.brightness);
    else if (message.page) {
      reader.pause();
      serviceScreen.show(message.page);
    } else serviceScreen.hide();
  };
}
