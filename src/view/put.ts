/**
 * Sets an element, and leaves no hole before it. XS's collector reads the unused end of an array that has grown past a
 * hole as if it held values, which can crash it.
 */
export function put<T>(list: (T | undefined)[], at: number, value: T): T {
  for (let end = list.length; end < at; end++) list[end] = undefined;
  return (list[at] = value);
}
