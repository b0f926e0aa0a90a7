/** The little of saxen that is used, as it ships no types. */
declare module "saxen" {
  export class Parser {
    on(
      event: "openTag",
      listener: (name: string, attributes: () => Record<string, string>) => void,
    ): this;
    on(event: "closeTag" | "text" | "cdata" | "error", listener: (value: string) => void): this;
    parse(xml: string): void;
  }
}
