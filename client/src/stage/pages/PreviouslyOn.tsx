import { useView } from "../../room/hooks";
import { recapOnShow } from "../../room/showing/recap";
import { Paged } from "../Paged";
import { useLayerBox } from "../useBox";
import "./pages.css";

export function PreviouslyOn() {
  const recap = recapOnShow(useView());
  const { height } = useLayerBox();
  if (!recap) return null;
  return (
    <div class="stage-page stage-recap">
      <div class="stage-sheet glass">
        <p class="eyebrow">Previously on</p>
        <Paged class="serif" height={height - 6} largest={2} least={1.5}>
          <h2>{recap.title}</h2>
          {recap.moments.map(({ entry, caption, text }) => (
            <p key={entry} class="stage-moment">
              {caption || text}
            </p>
          ))}
        </Paged>
      </div>
      {recap.threads.length > 0 && (
        <div class="stage-sheet stage-threads glass">
          <Paged class="serif" height={height - 5} largest={1.3}>
            {recap.threads.map(({ heading, titles }) => (
              <section key={heading}>
                <h3 class="eyebrow">{heading}</h3>
                {titles.map((title, index) => (
                  <p key={index}>{title}</p>
                ))}
              </section>
            ))}
          </Paged>
        </div>
      )}
    </div>
  );
}
