/** Just enough SVG for a wiring diagram. Text is always escaped. */
import { withGaps } from "./parts";

export const INK = "#1f2430";
export const FAINT = "#667085";

export interface TextStyle {
  readonly anchor?: "middle" | "end";
  readonly fill?: string;
  readonly size?: number;
  readonly bold?: boolean;
}

function escape(words: string): string {
  return words.replace(/[&<>]/g, (it) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[it] ?? it);
}

function element(name: string, attributes: Record<string, string | number | undefined>, content?: string): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) => (value === undefined ? [] : `${key}="${value}"`));
  return `<${name} ${pairs.join(" ")}${content === undefined ? "/>" : `>${content}</${name}>`}`;
}

/** `y` is the middle of the line. */
export function text(x: number, y: number, words: string, { anchor, fill, size, bold }: TextStyle = {}): string {
  const style = { "text-anchor": anchor, fill, "font-size": size, "font-weight": bold ? "bold" : undefined };
  return element("text", { x, y: y + Math.round((size ?? 13) * 0.36), ...style }, escape(withGaps(words)));
}

export function box(x: number, y: number, width: number, height: number, fill: string, stroke?: string): string {
  return element("rect", { x, y, width, height, rx: 6, fill, stroke });
}

export function line(d: string, stroke: string, dashed = false): string {
  return element("path", { d, stroke, fill: "none", "stroke-width": 2, "stroke-dasharray": dashed ? 5 : undefined });
}

export function dot(cx: number, cy: number, stroke: string, fill = stroke): string {
  return element("circle", { cx, cy, r: 3.5, fill, stroke, "stroke-width": 1.5 });
}

export function page(title: string, width: number, height: number, shapes: readonly string[]): string {
  const content = ["", `<title>${escape(title)}</title>`, box(0, 0, width, height, "#fff"), ...shapes, ""].join("\n");
  const font = { "font-family": "Helvetica, Arial, sans-serif", "font-size": 13, fill: INK };
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  return `${element("svg", { xmlns: "http://www.w3.org/2000/svg", ...size, ...font }, content)}\n`;
}
