import { Upload } from "../../hosting/Upload";
import type { Feature } from "../feature";
import "./people.css";

export const people: Feature = {
  SubjectTools: ({ subject }) => <Upload target={`portrait:${subject}`} noun="portrait" />,
};
