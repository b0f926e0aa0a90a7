import restart from "@phosphor-icons/core/bold/arrow-counter-clockwise-bold.svg";
import down from "@phosphor-icons/core/bold/arrow-down-bold.svg";
import undo from "@phosphor-icons/core/bold/arrow-u-up-left-bold.svg";
import redo from "@phosphor-icons/core/bold/arrow-u-up-right-bold.svg";
import up from "@phosphor-icons/core/bold/arrow-up-bold.svg";
import previous from "@phosphor-icons/core/bold/caret-left-bold.svg";
import next from "@phosphor-icons/core/bold/caret-right-bold.svg";
import spire from "@phosphor-icons/core/bold/castle-turret-bold.svg";
import survey from "@phosphor-icons/core/bold/chart-bar-bold.svg";
import campaign from "@phosphor-icons/core/bold/chart-line-bold.svg";
import done from "@phosphor-icons/core/bold/check-circle-bold.svg";
import copy from "@phosphor-icons/core/bold/copy-bold.svg";
import overview from "@phosphor-icons/core/bold/corners-in-bold.svg";
import dice from "@phosphor-icons/core/bold/dice-five-bold.svg";
import download from "@phosphor-icons/core/bold/download-simple-bold.svg";
import open from "@phosphor-icons/core/bold/folder-open-bold.svg";
import rescue from "@phosphor-icons/core/bold/lifebuoy-bold.svg";
import hint from "@phosphor-icons/core/bold/lightbulb-bold.svg";
import link from "@phosphor-icons/core/bold/link-bold.svg";
import dark from "@phosphor-icons/core/bold/moon-bold.svg";
import paint from "@phosphor-icons/core/bold/paint-brush-bold.svg";
import edit from "@phosphor-icons/core/bold/pencil-simple-bold.svg";
import play from "@phosphor-icons/core/bold/play-bold.svg";
import add from "@phosphor-icons/core/bold/plus-bold.svg";
import pin from "@phosphor-icons/core/bold/push-pin-bold.svg";
import reshuffle from "@phosphor-icons/core/bold/shuffle-bold.svg";
import board from "@phosphor-icons/core/bold/squares-four-bold.svg";
import projects from "@phosphor-icons/core/bold/stack-bold.svg";
import stop from "@phosphor-icons/core/bold/stop-bold.svg";
import light from "@phosphor-icons/core/bold/sun-bold.svg";
import language from "@phosphor-icons/core/bold/translate-bold.svg";
import remove from "@phosphor-icons/core/bold/trash-bold.svg";
import map from "@phosphor-icons/core/bold/tree-structure-bold.svg";
import won from "@phosphor-icons/core/bold/trophy-bold.svg";
import warning from "@phosphor-icons/core/bold/warning-bold.svg";
import close from "@phosphor-icons/core/bold/x-bold.svg";
import type { JSX } from "preact";

const ICONS = {
  board,
  map,
  spire,
  campaign,
  open,
  link,
  language,
  light,
  dark,
  hint,
  undo,
  redo,
  reshuffle,
  restart,
  play,
  stop,
  paint,
  edit,
  dice,
  download,
  copy,
  close,
  add,
  remove,
  warning,
  done,
  overview,
  up,
  down,
  pin,
  previous,
  next,
  won,
  survey,
  rescue,
  projects,
};

export type IconName = keyof typeof ICONS;

/** A mask, so that the icon takes the colour of the text around it. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return <span class="icon" style={{ "--icon": `url("${ICONS[name]}")` }} />;
}
