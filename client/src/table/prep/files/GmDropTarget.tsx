import { lazy } from "../../../controls/lazy";
import { useView } from "../../../room/hooks";

const DropTarget = lazy(async () => (await import("./DropTarget")).DropTarget);

export const GmDropTarget = () => (useView().gm ? <DropTarget /> : null);
