declare module 'virtual:runtime-url' {
  /** The address of the script that runs in the sandbox. */
  const url: string;
  export default url;
}

declare module 'virtual:libraries' {
  /** All that edited code can import, by name, or by path in the project. */
  export const libraries: ReadonlyMap<string, object>;
}
