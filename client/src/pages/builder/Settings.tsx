import { Choice, toggled } from "../../controls/Fields";
import { capital } from "../../games/wording";
import { type Options, POSITIONS, placementOf, THEMES } from "../overlay/options";
import { WIDGET_NAMES, WIDGETS } from "../overlay/widgets/index";

const SOURCES = [
  [false, "Over your video"],
  [true, "The whole stage"],
] as const;

const each = (values: number[], words: (value: number) => string) =>
  values.map((value) => [value, words(value)] as const);

export function Settings({ options, set }: { options: Options; set(change: Partial<Options>): void }) {
  const { stage, widgets } = options;
  return (
    <div class="stack options">
      <Choice label="Source" options={SOURCES} value={stage} onPick={(stage) => set({ stage })} />
      {!stage && (
        <>
          <Choice
            label="Widgets"
            options={WIDGET_NAMES.map((name) => [name, WIDGETS[name].label] as const)}
            value={widgets}
            onPick={(widget) => widgets.join() !== widget && set({ widgets: toggled(widgets, widget) })}
          />
          {widgets.some((name) => !placementOf(options, name)) && (
            <Choice
              label="Position of those you have not moved"
              options={POSITIONS.map((place) => [place, capital(place.replace("-", " "))] as const)}
              value={options.position}
              onPick={(position) => set({ position })}
            />
          )}
          <Choice
            label="Scale"
            options={each([0.75, 1, 1.25, 1.5, 2], (scale) => `${scale * 100}%`)}
            value={options.scale}
            onPick={(scale) => set({ scale })}
          />
          <Choice
            label="A roll stays for"
            options={each([5, 8, 12, 20, 60], (hold) => `${hold} s`)}
            value={options.hold}
            onPick={(hold) => set({ hold })}
          />
        </>
      )}
      <Choice
        label="Theme"
        options={THEMES.map((theme) => [theme, capital(theme)] as const)}
        value={options.theme}
        onPick={(theme) => set({ theme })}
      />
      <Choice
        label="Delay, to match your video"
        options={each([0, 1, 2, 5, 10], (delay) => (delay ? `${delay} s` : "None"))}
        value={options.delay}
        onPick={(delay) => set({ delay })}
      />
    </div>
  );
}
