import { busMicros, REFERENCE_MHZ } from "../../board/bus-model";
import type { Panel, Rectangle } from "../virtual/panel";

const FRAMES_A_SECOND = 60;

/** Outlines the rectangles that the last frame sent, and says how long the modelled bus would take over them. */
export class BusOverlay {
  private sent: readonly Rectangle[] = [];
  /** Of the last second's frames, oldest first. */
  private readonly busMs: number[] = [];

  /** Called after each frame. */
  take(panel: Panel): void {
    this.sent = panel.takeSent();
    this.busMs.push(this.sent.reduce((sum, { width, height }) => sum + busMicros(width * height), 0) / 1000);
    if (this.busMs.length > FRAMES_A_SECOND) this.busMs.shift();
  }

  draw(pen: CanvasRenderingContext2D, panel: Panel): void {
    pen.lineWidth = 0.5;
    pen.strokeStyle = "#ff4fd8";
    pen.fillStyle = "#ff4fd820";
    for (const { x, y, width, height } of this.sent) {
      const left = panel.settings.mirror ? panel.width - x - width : x;
      pen.fillRect(left, y, width, height);
      pen.strokeRect(left + 0.25, y + 0.25, width - 0.5, height - 0.5);
    }
  }

  get summary(): string {
    return [
      `Rectangles: ${this.sent.length}, in ${(this.busMs.at(-1) ?? 0).toFixed(1)} ms`,
      `Worst in 1 s: ${Math.max(0, ...this.busMs).toFixed(1)} of 16.7 ms`,
      `Modelled at ${REFERENCE_MHZ} MHz`,
    ].join("\n");
  }
}
