/** Things of one sort that are declared as their modules load. */
export class Declared<T extends { readonly name: string }> {
  readonly all: T[] = [];

  constructor(private readonly sort: string) {
    Object.freeze(this);
  }

  add(it: T): T {
    if (Object.isFrozen(this.all)) {
      throw new Error(`The ${this.sort} "${it.name}" is declared too late. Declare it at the top level of its file.`);
    }
    if (this.all.some(({ name }) => name === it.name)) {
      throw new Error(`There are two ${this.sort}s named "${it.name}". Rename yours.`);
    }
    this.all.push(it);
    return it;
  }

  /** Takes no more. They are in order of name, since each host and the baker load the modules in an order of their own. */
  close(): T[] {
    return [...Object.freeze(this.all)].sort((a, b) => (a.name < b.name ? -1 : 1));
  }
}

/** To XS `24 / 2` is a double, which would spread to every frame. A fraction is kept, for the baker to refuse. */
export function integer(value: number): number {
  return (value | 0) === value ? value | 0 : value;
}
