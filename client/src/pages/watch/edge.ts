export { default as tv } from "../../edge/tv";
