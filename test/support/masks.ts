import { Panel } from "../../hal/hosts/virtual/panel";
import { Atlas } from "../../hal/sprites/atlas";
import { bakeMasks } from "../../tools/bake/masks";

const baked = new Map();

/** A panel in memory, with the looks baked for it. */
export function panelOf(width = 320, height = 240) {
  const size = `${Math.max(width, height)} x ${Math.min(width, height)}`;
  if (!baked.has(size)) baked.set(size, bakeMasks({ width, height }));
  return new Panel(baked.get(size), width, height);
}

let reference;

/** A look's size and colour, at 320 x 240 unless another atlas is given. */
export function maskOf(look, atlas = (reference ??= new Atlas(panelOf()))) {
  const mask = {};
  atlas.read(look, mask);
  return mask;
}
