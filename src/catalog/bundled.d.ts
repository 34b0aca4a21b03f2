declare module "virtual:catalog" {
  const entries: readonly {
    readonly id: string;
    readonly name: string;
    readonly names: readonly string[];
    readonly kind: import("../rules/gear/kinds").Kind;
    readonly cn: number | string;
    readonly holds?: number;
    readonly weightless?: boolean;
    readonly heaviest?: number;
  }[];
  export default entries;
}
