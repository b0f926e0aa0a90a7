/** A worker whose code travels inside the bundle. Vite has this, and tsdown.config.ts matches it. */
declare module "*?worker&inline" {
  const InlineWorker: new () => Worker;
  export default InlineWorker;
}
