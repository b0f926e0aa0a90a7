/** Made by vite.config.ts from the schemas that the package ships. */
declare module "virtual:schemas" {
  const schemas: Record<"rules" | "campaign", import("../settings/complete.ts").JsonSchema>;
  export default schemas;
}
