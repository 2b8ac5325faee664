import { loadJson, saveJson } from "../browser-store";
import { ACTIONS, type Action, onFirstStick } from "./actions";

/** What the keys of the visitor's own choices begin with, in the browser's store. */
export const PREFERENCE = "rubble-preference.";

/** Calls back when another tab changes a choice, or may have done while this page was set aside. */
export function followPreferences(onChange: () => void, signal?: AbortSignal): void {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFERENCE) && onChange(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && onChange(), { signal });
}

/** The inputs that work each action. */
export type Layout = Readonly<Partial<Record<Action, readonly string[]>>>;

/** The keyboard, or a kind of gamepad. */
export interface Device {
  /** What its layout is kept under. */
  readonly id: string;
  readonly defaults: Layout;
  /** What to call one of its inputs. */
  nameOf(input: string): string;
}

/** Which key or gamepad button does what. The visitor's changes are kept. An input works one action at most. */
export class Bindings extends EventTarget {
  private readonly layouts = new Map<string, Layout>();

  inputsOf(device: Device, action: Action): readonly string[] {
    return this.layoutOf(device)[action] ?? [];
  }

  actionOf(device: Device, input: string): Action | undefined {
    return ACTIONS.find((action) => this.inputsOf(device, action).includes(input));
  }

  /** Puts `input` in the place of `old`. With no `old` it is added, and with no `input` the place goes. */
  replace(device: Device, action: Action, old: string | undefined, input: string | undefined): void {
    const inputsFor = (each: Action): string[] => {
      const others = this.inputsOf(device, each).filter((it) => it !== input || (each === action && it === old));
      if (each !== action) return others;
      const inputs = old ? others.map((it) => (it === old ? input : it)) : [...others, input];
      return inputs.filter((it) => it !== undefined);
    };
    this.keep(device, Object.fromEntries(ACTIONS.map((each) => [each, inputsFor(each)])));
  }

  /** With no layout, the device has its defaults again. */
  keep(device: Device, layout: Layout | null): void {
    saveJson(PREFERENCE + device.id, layout);
    this.layouts.set(device.id, layout ?? device.defaults);
    this.dispatchEvent(new Event("change"));
  }

  /** Forgets the layouts that it has read, since another tab has changed them. */
  reload(): void {
    this.layouts.clear();
    this.dispatchEvent(new Event("change"));
  }

  private layoutOf(device: Device): Layout {
    const layout = this.layouts.get(device.id) ?? withDefaults(loadJson(PREFERENCE + device.id), device.defaults);
    this.layouts.set(device.id, layout);
    return layout;
  }
}

/**
 * As much of what was kept as is a layout. An action that it lacks gets those of its defaults that are free. Layouts
 * from before 3.0.0 lack the second stick, which also takes its defaults from the same control of the first, if that
 * has another input. Played alone, every key then does what it did.
 */
function withDefaults(kept: unknown, defaults: Layout): Layout {
  const isList = ([, inputs]: [string, unknown]): boolean =>
    Array.isArray(inputs) && inputs.every((it) => typeof it === "string");
  const layout: Partial<Record<Action, string[]>> = Object.fromEntries(Object.entries(kept ?? {}).filter(isList));
  for (const action of ACTIONS.filter((it) => !layout[it])) {
    const wanted = defaults[action] ?? [];
    const first = onFirstStick(action);
    const rest = layout[first]?.filter((it) => !wanted.includes(it));
    if (rest?.length) layout[first] = rest;
    layout[action] = wanted.filter((it) => !Object.values(layout).flat().includes(it));
  }
  return layout;
}
