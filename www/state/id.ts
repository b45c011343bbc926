/** A name that no other file or piece of work has. `randomUUID` is missing on plain HTTP. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");
