declare module "fflate?deflate" {
  export { deflateSync, strToU8 } from "fflate";
}
