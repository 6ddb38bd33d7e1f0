// A worker's heap has no limit of its own, and the whole tab dies when it is full. So the usual
// ways to fill it are watched.

/** No solution keeps this many items in one array, set or map. */
const MOST_ITEMS = 1 << 22;

type Method = (this: never, ...parameters: never[]) => unknown;

function watch<Holder, Receiver>(
  holder: Holder,
  name: keyof Holder,
  check: (receiver: Receiver, first: unknown) => void,
): void {
  const original = holder[name] as Method;
  const value = function (this: Receiver, ...parameters: unknown[]): unknown {
    check(this, parameters[0]);
    return Reflect.apply(original, this, parameters);
  };
  Object.defineProperty(holder, name, { value });
}

/** `allocate` hears of each new array's cells, and of infinitely many when a collection is full. */
export function guardAllocations(allocate: (cells: number) => void): void {
  const grow = (items: number) => items > MOST_ITEMS && allocate(Infinity);
  const lengthOf = (it: unknown) => Number((it as ArrayLike<unknown> | undefined)?.length) || 0;
  const typedArrays = Object.getPrototypeOf(Int8Array.prototype) as Int8Array;

  watch(Array.prototype, "push", (array: unknown[]) => grow(array.length));
  watch(Set.prototype, "add", (set: Set<unknown>) => grow(set.size));
  watch(Map.prototype, "set", (map: Map<unknown, unknown>) => grow(map.size));
  watch(Array.prototype, "fill", (array: unknown[]) => allocate(array.length));
  watch(typedArrays, "fill", (array: Int8Array) => allocate(array.byteLength / 4));
  watch(Array, "from", (_, items) => allocate(lengthOf(items)));
}
