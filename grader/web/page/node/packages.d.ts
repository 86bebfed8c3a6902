// The npm packages that bring no types of their own.
declare module "path-browserify" {
  import path from "node:path";
  export default path;
}
declare module "node-inspect-extracted" {
  export { format, inspect } from "node:util";
}
