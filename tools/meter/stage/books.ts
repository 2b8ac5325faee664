/** Does something, and has the meter count it. It takes a method and its object, since a closure would be garbage. */
export type Charge = (action: () => void, receiver: unknown) => void;

/** A stagehand's own work is free. The births that it causes are charged to the rules, and the pilot to the script. */
export interface Books {
  readonly rules: Charge;
  readonly script: Charge;
}

export function nothing(): void {}
