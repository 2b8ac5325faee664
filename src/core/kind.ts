/** What a class claims to be. The compiler checks that the class is a `T`. */
export interface Role<T> {
  readonly name: string;
  /** Stands for it in a mix's tables. */
  readonly key: symbol;
  /** Never set: it only carries the type. */
  readonly admits?: (member: T) => void;
}

/** A name to subscribe to. Whatever is of this kind reaches the subscriber as a `T`. */
export interface Kind<T> extends Role<T> {
  /** Never set: it only carries the type. */
  readonly member?: T;
}

export function kind<T>(name: string): Kind<T> {
  return Object.freeze({ key: Symbol(), name });
}
