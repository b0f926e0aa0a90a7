/** The options of a stage, or of one of its levels: those that vary, and then all the rest. */
import type { JSX } from "preact";
import { OPTIONS, type OptionInfo } from "../../src/formats/index.ts";
import { BoardControls, FIRST_AIM } from "../board/controls.tsx";
import { Field, Group } from "../form/field.tsx";
import { FormContext, useForm, useFormOf } from "../form/form.ts";
import { Select } from "../form/inputs.tsx";
import { AS_OPTIONS } from "../form/revision.ts";
import { MapControls } from "../map/controls.tsx";
import { useLooks } from "../map/looks.ts";
import { BOSS, keepPreset } from "../map/preset.ts";
import type { DeskProps } from "../state/desk.ts";
import { type Edit, fieldsAt, isSame, isWithin, type Path, valueAt } from "../state/fields.ts";
import { labelOfField } from "../texts/explain.ts";
import { useTexts } from "../texts/index.ts";
import type { Showing } from "../work/use-level.ts";
import { deskOfLayer, type Layer, optionsInForce, ownOptions, refusalWithin } from "./layer.ts";
import { ValueFields } from "./value-fields.tsx";
import { givenAs, varyingPaths, type Way } from "./ways.ts";

export interface LayerProps {
  layer: Layer;
  campaign: DeskProps<string>;
  /** With a level only if it is of this stage. */
  showing: Showing;
}

const SIDES = ["rows", "cols"];

function waysOf(info: OptionInfo | undefined): Way[] {
  const isNumeric =
    info === undefined || ["integer", "number", "range", "list"].includes(info.type);
  const mayBeFile = info?.isDrawable || ["shape", "drawing", "couples"].includes(info?.type ?? "");
  return ["plain", isNumeric && "ramp", "cycle", mayBeFile && "file"].filter(Boolean) as Way[];
}

function VaryingOptions({ layer, showing }: LayerProps): JSX.Element {
  const t = useTexts();
  const form = useForm();
  const varying = varyingPaths(ownOptions(form.values, layer));
  const inForce = optionsInForce(form.values, layer);
  const recorded = showing.made?.level.options;
  const infoAt = (path: Path): OptionInfo | undefined =>
    OPTIONS[layer.type].find(({ field }) => isSame(field, path));

  function startOf(path: Path): unknown {
    const { type, choices, min, default: usual } = infoAt(path) ?? {};
    const blank =
      type === "number" ? FIRST_AIM : type === "couples" ? false : (choices?.[0] ?? min);
    const isList = type === "list" || type === "sequence" || type === "drawing";
    return (
      valueAt(inForce, path) ?? valueAt(recorded, path) ?? usual ?? (isList ? undefined : blank)
    );
  }

  function vary(path: Path): void {
    const ways = waysOf(infoAt(path));
    const start = startOf(path);
    const way = start === undefined ? "file" : ways[1];
    // A side that steps by 2 stays even, as one of them must be.
    const step = SIDES.includes(path[0]) && { step: 2 };
    const others = path[0] === "rooms" ? keepPreset(inForce) : [];
    form.set(
      [...layer.path, ...path],
      { ...(givenAs(way, start, start) as object), ...step },
      ...others.map(([field, value]): Edit => [[...layer.path, ...field], value]),
    );
  }

  const weights = Object.keys(fieldsAt(recorded, ["rooms"]))
    .filter((room) => room !== BOSS)
    .map((room) => ["rooms", room, "weight"]);
  const offered = [...OPTIONS[layer.type].map(({ field }) => field), ...weights].filter(
    (path) =>
      path[0] !== "seed" &&
      !varying.some((each) => isWithin(path, each) || isWithin(each, path)) &&
      (startOf(path) !== undefined || waysOf(infoAt(path)).includes("file")),
  );
  return (
    <>
      {varying.map((path) => (
        <ValueFields
          key={path.join(".")}
          path={[...layer.path, ...path]}
          label={path.length === 0 ? t.stage.whole : labelOfField(t, path)}
          info={infoAt(path)}
          ways={waysOf(infoAt(path))}
          fallback={startOf(path)}
        />
      ))}
      {!layer.isOverride && (
        <Field path={["vary"]} label={t.stage.vary}>
          {(wiring) => (
            <Select
              {...wiring}
              values={offered.map((path) => JSON.stringify(path))}
              value=""
              blank={t.stage.anOption}
              labelOf={(path) => labelOfField(t, JSON.parse(path))}
              onChange={(path) => path && vary(JSON.parse(path))}
            />
          )}
        </Field>
      )}
    </>
  );
}

function FixedOptions({ layer, campaign, showing }: LayerProps): JSX.Element | null {
  const { values } = useForm();
  const props = deskOfLayer(campaign, values, layer);
  const refusal = refusalWithin(showing.refusal, layer.path);
  const form = useFormOf(layer.type, AS_OPTIONS, props, { ...showing, refusal });
  const level = showing.made?.level;
  const looks = useLooks(level?.format === "pathloom-map" ? level.options : undefined);
  const varying = varyingPaths(ownOptions(values, layer));
  const varies = (path: Path): boolean => varying.some((each) => isWithin(path, each));
  if (varies([])) return null;
  const options = form.options.filter(({ field }) => field[0] !== "seed");
  return (
    <FormContext.Provider value={{ ...form, options, varies }}>
      {layer.type === "board" ? <BoardControls {...props} /> : <MapControls looks={looks} />}
    </FormContext.Provider>
  );
}

export function VaryingGroup(props: LayerProps): JSX.Element {
  const t = useTexts();
  return (
    <Group title={t.stage.varying} startsOpen>
      <p class="note">{t.stage.varyingNote}</p>
      <VaryingOptions {...props} />
    </Group>
  );
}

export function OptionsGroup(props: LayerProps): JSX.Element {
  const t = useTexts();
  const { type, path, isOverride } = props.layer;
  return (
    <Group title={t.stage.options[type]} path={path} isLazy>
      {isOverride && <VaryingOptions {...props} />}
      <FixedOptions {...props} />
    </Group>
  );
}
