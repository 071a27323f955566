import { capitalised } from "../base/format.ts";
import type { Preferences } from "../storage/preferences.ts";
import { BACKS } from "../storage/preferences.ts";
import { Dialog } from "./dialog.tsx";
import { Choice, Toggle } from "./fields.tsx";
import { usePage } from "./page.ts";

type NamesOf<T> = {
  [name in keyof Preferences]-?: Preferences[name] extends T ? name : never;
}[keyof Preferences];

export function SettingsDialog() {
  const { settings } = usePage();
  const bound = <Name extends keyof Preferences>(name: Name) => ({
    value: settings.value[name],
    onChange: (value: Preferences[Name]) => settings.change({ [name]: value }),
  });
  const choice = <Name extends NamesOf<string>>(
    name: Name,
    label: string,
    values: readonly Preferences[Name][],
  ) => (
    <Choice
      label={label}
      options={values.map((value) => [value, capitalised(value)] as const)}
      {...bound(name)}
    />
  );
  const toggle = (name: NamesOf<boolean>, label: string) => <Toggle label={label} {...bound(name)} />;
  return (
    <Dialog title="Settings">
      <h3>Look</h3>
      {choice("theme", "Theme", ["system", "light", "dark"])}
      {choice("felt", "Felt", ["green", "blue", "red", "slate"])}
      <Choice
        label="Card back"
        options={BACKS.map((back) => [
          back,
          <i key={back} class="back" role="img" aria-label={capitalised(back)} data-back={back} />,
        ])}
        {...bound("back")}
      />
      {toggle("fourColour", "Four-colour pack")}
      {toggle("largeIndex", "Large-index cards")}
      {toggle("leftHanded", "Left-handed layout")}
      {choice("speed", "Animation", ["slow", "normal", "fast", "off"])}
      <h3>Play</h3>
      {choice("autoPlay", "Automatic play", ["safe", "always", "off"])}
      {toggle("warnOfLoss", "Warn when a move loses the game")}
      {toggle("noPeeking", "The coach may not peek")}
      {toggle("stockFaceDown", "Golf’s stock face down")}
      {toggle("showPoints", "Points in Klondike, Spider and TriPeaks")}
      {toggle("hideClock", "Hide the clock")}
      {toggle("sounds", "Quiet sounds")}
      {toggle("singleKeys", "Single-key shortcuts")}
    </Dialog>
  );
}
