// What the pages use of jsdiff, which the build unpacks from its jar.

export type Change<T> = { value: T[]; added?: boolean; removed?: boolean };

/** Undefined if the two are more than `maxEditLength` edits apart. */
export function diffArrays<T>(before: T[], after: T[], options: { maxEditLength: number }): Change<T>[] | undefined;
