import type { PanelSettings, ServicePage } from "../../ports";

/**
 * What the first core posts to the panel's Worker, which takes them in order. The queue's memory comes first. A frame
 * posts only numbers, which make no garbage.
 */
export type PanelMessage =
  | number
  | { readonly memory: SharedArrayBuffer }
  | { readonly settings: PanelSettings }
  | { readonly brightness: number }
  | { readonly page: ServicePage | undefined };
