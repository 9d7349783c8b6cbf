/** A stand-in for localStorage, which takes `room()` characters. */
export function memoryStorage(room = () => Number.POSITIVE_INFINITY): Storage {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => (Object.hasOwn(items, key) ? items[key] : null),
    removeItem: (key: string) => delete items[key],
    setItem: (key: string, value: string) => {
      const used = Object.values({ ...items, [key]: value }).join("").length;
      if (used > room()) throw new DOMException("It is full.", "QuotaExceededError");
      items[key] = value;
    },
  });
  return items as unknown as Storage;
}
