/** What `rubble play --game` tells its pages, each time that any of it changes. */
export interface News {
  /** Names the last build that worked. A page from another reloads. */
  readonly build: string;
  /** How far the last save has got. */
  readonly stage: "unbuilt" | "checking" | "checked";
  readonly mistakes: readonly string[];
}
