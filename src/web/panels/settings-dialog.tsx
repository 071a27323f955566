import { capitalised } from "../format.ts";
import type { Settings } from "../storage/preferences.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { Dialog } from "./dialog.tsx";
import { Choice, Toggle } from "./fields.tsx";

type NamesOf<T> = { [name in keyof Settings]: Settings[name] extends T ? name : never }[keyof Settings];

function choice<Name extends NamesOf<string>>(name: Name, label: string, values: readonly Settings[Name][]) {
  const options = values.map((value) => [value, capitalised(value)] as const);
  return (
    <Choice
      label={label}
      value={settings.value[name]}
      options={options}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}

function toggle(name: NamesOf<boolean>, label: string) {
  return (
    <Toggle
      label={label}
      value={settings.value[name]}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}

export function SettingsDialog() {
  return (
    <Dialog title="Settings">
      <h3>Look</h3>
      {choice("theme", "Theme", ["system", "light", "dark"])}
      {choice("felt", "Felt", ["green", "blue", "red", "slate"])}
      {toggle("fourColour", "Four-colour pack")}
      {toggle("largeIndex", "Large-index cards")}
      {toggle("leftHanded", "Left-handed layout")}
      {choice("speed", "Animation", ["slow", "normal", "fast", "off"])}
      <h3>Play</h3>
      {choice("autoPlay", "Automatic play", ["safe", "always", "off"])}
      {toggle("warnOfLoss", "Warn when a move loses the game")}
      {toggle("stockFaceDown", "Golf’s stock face down")}
      {toggle("hideClock", "Hide the clock")}
      {toggle("sounds", "Quiet sounds")}
      {toggle("singleKeys", "Single-key shortcuts")}
    </Dialog>
  );
}
