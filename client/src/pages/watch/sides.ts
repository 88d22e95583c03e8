export { Sides } from "../../storypath/fights/Sides";
