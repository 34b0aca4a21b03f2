declare module "virtual:catalog" {
  const entries: readonly {
    readonly id: string;
    readonly name: string;
    readonly names: readonly string[];
    readonly kind: import("../rules/gear/kinds").Kind;
    readonly cn: number | string;
  }[];
  export default entries;
}
