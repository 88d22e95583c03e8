import type { Handout } from "../../protocol";
import { pictureUrl } from "../../room/address";
import { OpenCover, useStage } from "../context";
import { Paged } from "../Paged";
import { PageText } from "../PageText";
import { useLayerBox } from "../useBox";
import "./pages.css";

/** A handout on a sheet of paper, beside its picture. A picture with no text takes the room, over its title. */
export function HandoutPage({ handout }: { handout: Handout }) {
  const { height } = useLayerBox();
  const { compact } = useStage();
  const { id, title, picture, text } = handout;
  if (picture && !text) {
    return (
      <div class="stage-page stage-handout stage-handout-bare">
        <OpenCover id={id} label={title} />
        <img src={pictureUrl(picture)} alt="" />
        <div class="stage-paper serif">
          <Paged height={2.6} largest={compact ? 1 : 1.3}>
            <h2>{title}</h2>
          </Paged>
        </div>
      </div>
    );
  }
  return (
    <div class="stage-page stage-handout">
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
