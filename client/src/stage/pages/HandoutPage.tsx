import type { Handout } from "../../protocol";
import { pictureUrl } from "../../room/address";
import { classes } from "../../ui/classes";
import { OpenCover, useStage } from "../context";
import { Paged } from "../Paged";
import { PageText } from "../PageText";
import { useLayerBox } from "../useBox";
import "./pages.css";

/** A handout on a sheet of paper, beside its picture. */
export function HandoutPage({ handout }: { handout: Handout }) {
  const { height } = useLayerBox();
  const { compact } = useStage();
  const { id, title, picture, text } = handout;
  return (
    <div class={classes("stage-page stage-handout", !text && "stage-handout-bare")}>
      {picture && <img src={pictureUrl(picture)} alt="" style={{ maxHeight: `${height}em` }} />}
      <div class="stage-paper serif">
        <OpenCover id={id} label={title} />
        <Paged height={Math.max(3, height - 4.2)} largest={compact ? 1.1 : 1.7} least={compact ? 1 : 1.25}>
          <h2>{title}</h2>
          <PageText page={handout} />
        </Paged>
      </div>
    </div>
  );
}
