export { default as tv } from "../../storypath/tv";
